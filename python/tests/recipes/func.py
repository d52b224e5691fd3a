# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/func.cpp."""

import builderkit as bk
from builderkit.dialects import builtin, cf, func, scf
from cases import add_block, case, declare, enter_module, nothing, parse, pass_on


@case()
def inner_module():
    enter_module()
    builtin.module().sym_name("inner").build()


@case()
def func_with_body():
    enter_module()
    signature = parse("(i32, f32) -> (i32, f32)")
    func.func().sym_name("same").function_type(signature).body(pass_on).build()


@case()
def func_without_results():
    enter_module()
    func.func().sym_name("idle").function_type(parse("() -> ()")).body(nothing).build()


@case()
def func_declaration():
    enter_module()
    func.func().sym_name("declared").function_type(
        parse("(i32) -> i32")
    ).sym_visibility("private").body(bk.no_blocks).build()


@case("f32, i32")
def call_of_op(*args):
    callee = declare("func.func private @pick(i32, f32) -> i64")
    func.call().callee(callee).operands([args[1], args[0]]).build()


@case("f32, i32")
def call_by_name(*args):
    declare("func.func private @pick(i32, f32) -> i64")
    func.call().callee("pick").operands([args[1], args[0]]).build()


@case("i1, i32, f32")
def call_in_unfinished_op(*args):
    declare("func.func private @pick(i32, f32) -> i64")

    def call():
        return func.call().callee("pick").operands([args[1], args[2]]).build()

    scf.if_().condition(args[0]).then_region(call).else_region(call).build()


@case()
def func_constant():
    callee = declare("func.func private @pick(i32, f32) -> i64")
    func.constant().value(callee).build()


@case("i32, (i32) -> f32")
def indirect_call(*args):
    func.call_indirect().callee(args[1]).callee_operands([args[0]]).build()


@case("i8")
def cf_switch(*args):
    first = add_block()
    second = add_block()
    cf.switch().flag(args[0]).default_destination(first).cases(
        [4, 7]
    ).case_destinations([second, first]).build()

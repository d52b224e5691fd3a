# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/emitc.cpp."""

from builderkit._bindings import MLIR_VERSION
from builderkit.dialects import emitc
from cases import case, declare, enter_module, nothing, parse, pass_on


@case()
def emitc_func():
    enter_module()
    emitc.func().sym_name("same").function_type(parse("(i32) -> i32")).body(
        pass_on
    ).build()


@case("i32")
def emitc_call(*args):
    callee = declare("emitc.func private @real(i32) -> f32")
    emitc.call().callee(callee).operands(args[0]).build()


@case("index, index, index")
def emitc_for(*args):
    emitc.for_().lower_bound(args[0]).upper_bound(args[1]).step(args[2]).region(
        nothing
    ).build()


@case("i1")
def emitc_if(*args):
    emitc.if_().condition(args[0]).then_region(nothing).build()


@case("i32")
def emitc_expression(*args):
    def square(x=args[0], *defs):
        return emitc.mul().operand0(x).operand1(x).result(parse("i32")).build()

    emitc.expression().all_operands([args[0]] if MLIR_VERSION >= 22 else []).region(
        square
    ).build()


@case(since=21)
def emitc_file():
    enter_module()
    emitc.file().id("part").build()


@case(since=21)
def emitc_class():
    enter_module()
    emitc.class_().sym_name("Empty").build()


@case("i32", since=21)
def emitc_switch(*args):
    emitc.switch().arg(args[0]).cases([1]).case_regions(nothing).default_region(
        nothing
    ).build()


@case("i1", since=22)
def emitc_do(*args):
    def negate(x):
        return emitc.logical_not().operand0(x).build()

    def condition():
        return emitc.expression().defs(args[0]).region(negate).build()

    emitc.do().body_region(nothing).condition_region(condition).build()

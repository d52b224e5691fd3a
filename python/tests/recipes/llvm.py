# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/llvm.cpp."""

import builderkit as bk
from builderkit._bindings import ir
from builderkit.dialects import llvm
from cases import add_block, attr, case, declare, enter_module, nothing, parse


@case()
def llvm_declaration():
    enter_module()
    variadic = parse("!llvm.func<i32 (i32, ...)>")
    llvm.func().sym_name("print").function_type(variadic).body(bk.no_blocks).build()


@case()
def llvm_func():
    enter_module()
    llvm.func().sym_name("idle").function_type(parse("!llvm.func<void (i8)>")).body(
        nothing
    ).build()


@case()
def global_with_value():
    enter_module()
    llvm.mlir_global().sym_name("plain").global_type(parse("i32")).linkage(
        "internal"
    ).value(attr("1 : i32")).build()


@case()
def global_with_initializer():
    enter_module()
    llvm.mlir_global().sym_name("computed").global_type(parse("i32")).linkage(
        "internal"
    ).initializer(lambda: llvm.mlir_zero().res(parse("i32")).build()).build()


@case(since=21)
def alias():
    declare("llvm.mlir.global internal @plain(1 : i32) {addr_space = 3 : i32} : i32")
    enter_module()
    llvm.mlir_alias().sym_name("other").alias_type(parse("i32")).linkage(
        "internal"
    ).initializer(lambda: llvm.mlir_addressof().global_name("plain").build()).build()


@case()
def comdat():
    enter_module()
    llvm.comdat().sym_name("groups").build()


@case("i32, !llvm.ptr")
def element_pointer(*args):
    pointer = parse("!llvm.ptr")
    array = parse("!llvm.array<4 x i32>")
    llvm.getelementptr().res(pointer).elem_type(array).base(args[1]).mixed_indices(
        [args[0], 2]
    ).build()


@case("i32, f64")
def variadic_call(*args):
    callee = declare("llvm.func @print(i32, ...) -> i32")
    llvm.call().callee(callee).callee_operands([args[0], args[1]]).build()


@case()
def void_call():
    declare("llvm.func @idle()")
    llvm.call().callee("idle").callee_operands([]).build()


@case("i32")
def invoke(*args):
    declare("llvm.func fastcc @risky(i32) -> f32")
    normal = add_block()
    unwind = add_block()
    llvm.landingpad(ip=ir.InsertionPoint(unwind)).res(parse("i8")).operands(
        []
    ).cleanup().build()
    llvm.invoke().callee("risky").callee_operands(args[0]).normal_dest(
        normal
    ).unwind_dest(unwind).build()


@case("i1")
def assume(*args):
    llvm.intr_assume().cond(args[0]).build()


@case("i32")
def llvm_switch(*args):
    first = add_block()
    second = add_block()
    llvm.switch().value(args[0]).default_destination(first).cases(
        [4]
    ).case_destinations(second).build()


@case("!llvm.ptr", since=21)
def indirect_branch(*args):
    target = add_block()
    llvm.indirectbr().addr(args[0]).successors(target).build()

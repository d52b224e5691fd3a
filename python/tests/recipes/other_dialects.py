# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/other-dialects.cpp."""

from builderkit.dialects import acc, arith, ml_program, omp, pdl_interp, shape, spirv
from cases import (
    case,
    declare,
    enter,
    enter_module,
    give,
    give_argument,
    nothing,
    parse,
    pass_on,
)


@case()
def acc_clauses():
    acc.parallel().region([], lambda: acc.yield_().build()).build()


@case()
def omp_clauses():
    omp.parallel().region([], lambda: omp.terminator().build()).build()


@case()
def program_func():
    enter_module()
    ml_program.func().sym_name("same").function_type(parse("(i32) -> i32")).body(
        pass_on
    ).build()


@case()
def program_subgraph():
    enter_module()
    ml_program.subgraph().sym_name("same").function_type(parse("(i32) -> i32")).body(
        pass_on
    ).build()


@case()
def matcher_func():
    enter_module()
    pdl_interp.func().sym_name("matcher").function_type(parse("() -> ()")).body(
        nothing
    ).build()


@case()
def shape_library():
    enter_module()
    shape.function_library().sym_name("library").mapping({}).body(
        lambda: (
            shape.func()
            .sym_name("same")
            .function_type(parse("(i32) -> i32"))
            .body(pass_on)
            .build()
        )
    ).build()


@case("!shape.witness, f32")
def assuming_region(*args):
    shape.assuming().witness(args[0]).do_region(give(args[1])).build()


@case("!shape.shape, f32")
def reduce_shape(*args):
    shape.reduce().shape(args[0]).init_vals(args[1]).region(give_argument(2)).build()


@case()
def spirv_module():
    enter_module()
    spirv.module().addressing_model("Logical").memory_model("GLSL450").build()


@case()
def spirv_func_with_result():
    enter(declare("spirv.module Logical Vulkan {}"))
    spirv.func().sym_name("same").function_control("None").function_type(
        parse("(i32) -> i32")
    ).body(pass_on).build()


@case()
def spirv_func_without_result():
    enter(declare("spirv.module Logical Vulkan {}"))
    spirv.func().sym_name("idle").function_control("None").function_type(
        parse("() -> ()")
    ).body(nothing).build()


@case(since=22)
def spirv_graph():
    enter(declare("spirv.module Logical Vulkan {}"))
    tensor = parse("!spirv.arm.tensor<4xi8>")
    spirv.ARM_Graph().sym_name("graph").function_type(
        parse(f"({tensor}) -> {tensor}")
    ).body(pass_on).build()


@case(since=21)
def quantifier():
    from builderkit.dialects import smt

    boolean = parse("!smt.bool")
    smt.forall().body([boolean], pass_on).build()


@case("!smt.bv<4>", since=21)
def repeated_bits(*args):
    from builderkit.dialects import smt

    smt.bv_repeat().input(args[0]).count(3).build()


@case(since=22)
def wasm_func():
    from builderkit.dialects import wasmssa

    enter_module()
    wasmssa.func().sym_name("local").function_type(parse("(i32) -> ()")).body(
        nothing
    ).build()


@case("vector<2xi32>, vector<2xi32>", since=23)
def subtract_with_borrow(*args):
    arith.subui_extended().lhs(args[1]).rhs(args[0]).build()


@case("!spirv.ptr<!spirv.array<4 x f32>, Function>, i32", since=24)
def in_bounds_access(*args):
    spirv.in_bounds_access_chain().base_ptr(args[0]).indices(args[1]).build()

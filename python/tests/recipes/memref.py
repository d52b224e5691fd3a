# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/memref.cpp."""

from builderkit.dialects import memref
from cases import attr, case, give, parse, pass_on


@case()
def alloc_of_type():
    memref.alloc().memref(parse("memref<4xf32>")).build()


@case("index")
def alloc_of_sizes(*args):
    memref.alloc().mixed_sizes([args[0], 2]).element_type(parse("f32")).memory_space(
        attr("1")
    ).build()


@case()
def alloca_of_sizes():
    memref.alloca().mixed_sizes([3]).element_type(parse("f32")).build()


@case("memref<64xi8>, index")
def view(*args):
    memref.view().source(args[0]).byte_shift(args[1]).result(
        parse("memref<4xf32>")
    ).build()


@case("memref<6x8xf32>, index")
def subview(*args):
    memref.subview().source(args[0]).mixed_offsets([args[1], 0]).mixed_sizes(
        [2, 3]
    ).mixed_strides([1, 2]).build()


@case("memref<4x6x8xf32, 3>")
def subview_of_lower_rank(*args):
    memref.subview().source(args[0]).mixed_offsets([1, 0, 2]).mixed_sizes(
        [1, 1, 4]
    ).mixed_strides([1, 1, 1]).drop_dims([1]).build()


@case("memref<6x8xf32>")
def collapse_buffer(*args):
    memref.collapse_shape().src(args[0]).reassociation([[0, 1]]).build()


@case("memref<6x8xf32>")
def expand_buffer_to_shape(*args):
    memref.expand_shape().src(args[0]).reassociation([[0, 1], [2]]).mixed_output_shape(
        [2, 3, 8]
    ).build()


@case("memref<6x8xf32>")
def expand_buffer_to_type(*args):
    memref.expand_shape().src(args[0]).reassociation([[0, 1], [2]]).result(
        parse("memref<2x3x8xf32>")
    ).build()


@case("memref<f32>")
def atomic_body(*args):
    memref.generic_atomic_rmw().memref(args[0]).indices([]).atomic_body(pass_on).build()


@case("f32")
def alloca_scope(*args):
    memref.alloca_scope().body_region(give(args[0])).build()

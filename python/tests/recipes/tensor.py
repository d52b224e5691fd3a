# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/tensor.cpp."""

from builderkit.dialects import bufferization, tensor
from cases import case, give, parse


@case("index")
def empty_of_sizes(*args):
    tensor.empty().mixed_sizes([4, args[0]]).element_type(parse("f32")).build()


@case()
def empty_of_type():
    tensor.empty().result(parse("tensor<2xf32>")).build()


@case("index, f32")
def splat_of_sizes(*args):
    tensor.splat().input(args[1]).mixed_sizes([args[0], 2]).build()


@case("f32, f32")
def from_elements(*args):
    tensor.from_elements().elements([args[1], args[0]]).build()


@case("f32")
def generate(*args):
    tensor.generate().result(parse("tensor<2x3xf32>")).body(give(args[0])).build()


@case("tensor<6x?xf32>, index, index")
def extract_slice(*args):
    tensor.extract_slice().source(args[0]).mixed_offsets([0, args[1]]).mixed_sizes(
        [2, args[2]]
    ).mixed_strides([3, 1]).build()


@case("tensor<6x6x6xf32>")
def slice_of_lower_rank(*args):
    tensor.extract_slice().source(args[0]).mixed_offsets([0, 1, 2]).mixed_sizes(
        [1, 4, 1]
    ).mixed_strides([1, 1, 1]).drop_dims([2]).build()


@case("tensor<6x?xf32>, index, index, tensor<2x?xf32>")
def insert_slice(*args):
    tensor.insert_slice().source(args[3]).dest(args[0]).mixed_offsets(
        [0, args[1]]
    ).mixed_sizes([2, args[2]]).mixed_strides([3, 1]).build()


@case("tensor<6x?xf32>, tensor<2x?xf32>")
def concat(*args):
    tensor.concat().dim(0).inputs([args[1], args[0]]).build()


@case("tensor<6x?xf32>")
def collapse_tensor(*args):
    tensor.collapse_shape().src(args[0]).reassociation([[0, 1]]).build()


@case("tensor<6x?xf32>, index")
def expand_tensor_to_shape(*args):
    tensor.expand_shape().src(args[0]).reassociation([[0, 1], [2]]).mixed_output_shape(
        [2, 3, args[1]]
    ).build()


@case("tensor<6x?xf32>")
def expand_tensor_to_type(*args):
    tensor.expand_shape().src(args[0]).reassociation([[0], [1, 2]]).result(
        parse("tensor<6x2x?xf32>")
    ).build()


@case("tensor<6x?xf32>, index, f32")
def pad_with_callback(*args):
    tensor.pad().source(args[0]).mixed_low([1, 0]).mixed_high([2, args[1]]).region(
        give(args[2])
    ).build()


@case("tensor<6x?xf32>, index, f32")
def pad_with_value(*args):
    tensor.pad().source(args[0]).mixed_low([1, 0]).mixed_high([2, args[1]]).padding(
        args[2]
    ).build()


@case()
def alloc_tensor():
    bufferization.alloc_tensor().result(parse("tensor<2xf32>")).build()


@case("tensor<2xf32>, tensor<2xf32>")
def materialize(*args):
    bufferization.materialize_in_destination().source(args[1]).dest(args[0]).build()


@case("memref<2xf32>")
def clone_buffer(*args):
    bufferization.clone().input(args[0]).build()

# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/linalg.cpp."""

from builderkit.dialects import arith, linalg
from cases import affine_map, case


@case("tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>")
def matmul(*args):
    linalg.matmul().inputs([args[1], args[0]]).outputs(args[2]).build()


@case("memref<4x4xi8>, memref<4x4xi8>, memref<4x4xi32>")
def unsigned_matmul(*args):
    linalg.matmul().inputs([args[0], args[1]]).outputs(args[2]).cast(
        "cast_unsigned"
    ).build()


@case("f32, tensor<4x4xf32>")
def fill(*args):
    linalg.fill().inputs(args[0]).outputs(args[1]).build()


@case("tensor<4x4xf32>, tensor<4x4xf32>", before=24)
def exp(*args):
    linalg.exp().inputs(args[1]).outputs(args[0]).build()


@case("tensor<4x4xf32>, tensor<2x2xf32>, tensor<3x3xf32>")
def convolution(*args):
    linalg.conv_2d().inputs([args[0], args[1]]).outputs(args[2]).build()


@case("tensor<4x4xf32>, tensor<4x4xf32>")
def transpose_tensor(*args):
    linalg.transpose().input(args[1]).init(args[0]).permutation([1, 0]).build()


@case("tensor<4xf32>, tensor<4x4xf32>")
def broadcast(*args):
    linalg.broadcast().input(args[0]).init(args[1]).dimensions(1).build()


@case("tensor<4xf32>, tensor<4xf32>, tensor<4xf32>", since=21)
def elementwise(*args):
    linalg.elementwise().kind("sub").inputs([args[1], args[0]]).outputs(args[2]).build()


@case("tensor<4x?xf32>, tensor<2x?x2x?xf32>, index", since=21)
def pack_and_unpack(*args):
    def tiled(chain):
        return chain.inner_dims_pos([0, 1]).mixed_inner_tiles([2, args[2]]).build()

    packed = tiled(linalg.pack().source(args[0]).dest(args[1]))
    tiled(linalg.unpack().source(packed).dest(args[0]))


@case("tensor<4x4xf8E5M2>, tensor<4xf8E8M0FNU>, tensor<4x4xf32>", since=24)
def scaled_contract(*args):
    results = ["(m, k)", "(m)", "(n, k)", "(n)", "(m, n)"]
    linalg.scaled_contract().inputs(args[:2] * 2).outputs(args[2]).indexing_maps(
        [affine_map(f"(m, n, k) -> {each}") for each in results]
    ).build()


@case("tensor<4x8xf32>, tensor<4xf32>")
def generic(*args):
    def subtract(*xs):
        return arith.subf().lhs(xs[1]).rhs(xs[0]).build()

    maps = [affine_map("(i, j) -> (i, j)"), affine_map("(i, j) -> (i)")]
    linalg.generic().inputs(args[0]).outputs(args[1]).indexing_maps(
        maps
    ).iterator_types(["parallel", "reduction"]).region(subtract).build()


@case("tensor<4xindex>")
def generic_without_inputs(*args):
    linalg.generic().outputs(args[0]).indexing_maps(
        affine_map("(i) -> (i)")
    ).iterator_types("parallel").region(
        lambda: linalg.index().dim(0).try_build()
    ).build()


@case("tensor<4xf32>, tensor<4xf32>, tensor<4xf32>")
def map_tensors(*args):
    def subtract(*xs):
        return arith.subf().lhs(xs[1]).rhs(xs[0]).build()

    linalg.map().inputs([args[1], args[0]]).init(args[2]).mapper(subtract).build()


@case("tensor<4x8xf32>, tensor<4xf32>")
def reduce_tensor(*args):
    def subtract(*xs):
        return arith.subf().lhs(xs[1]).rhs(xs[0]).build()

    linalg.reduce().inputs(args[0]).inits(args[1]).dimensions([1]).combiner(
        subtract
    ).build()

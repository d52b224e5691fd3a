# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/affine.cpp."""

from builderkit.dialects import affine
from cases import affine_map, attr, case, give, nothing, parse


@case("memref<4x4xf32>, index, index")
def affine_load(*args):
    affine.load().memref(args[0]).indices([args[2], args[1]]).build()


@case("memref<4x4xf32>, index, index, f32")
def affine_store(*args):
    affine.store().value(args[3]).memref(args[0]).indices([args[2], args[1]]).build()


@case("memref<4x4xf32>, index, index")
def affine_vector_load(*args):
    lanes = parse("vector<2xf32>")
    affine.vector_load().result(lanes).memref(args[0]).indices(
        [args[2], args[1]]
    ).build()


@case()
def constant_bounds():
    affine.for_().lower_bound(0).upper_bound(10).region(nothing).build()


@case("index, f32, f32")
def symbolic_bound(*args):
    affine.for_().lower_bound(2).upper_bound(args[0]).step(4).inits(args[1]).region(
        give(args[2])
    ).build()


@case("index")
def affine_if(*args):
    positive = attr("affine_set<(d0) : (d0 >= 0)>")
    affine.if_().condition(positive).operands(args[0]).then_region(nothing).build()


@case("index, f32, f32")
def affine_if_with_result(*args):
    positive = attr("affine_set<(d0) : (d0 >= 0)>")
    affine.if_().condition(positive).operands(args[0]).then_region(
        give(args[1])
    ).else_region(give(args[2])).build()


@case()
def affine_parallel():
    affine.parallel().lower_bounds_map(affine_map("() -> (0, 0)")).upper_bounds_map(
        affine_map("() -> (4, 8)")
    ).region(nothing).build()


@case("index, index", since=21)
def delinearize(*args):
    affine.delinearize_index().linear_index(args[0]).mixed_basis([2, args[1]]).build()


@case("index, index", since=21)
def linearize(*args):
    affine.linearize_index().multi_index([args[1], args[0]]).mixed_basis([2, 3]).build()


@case("vector<4xindex>", since=23)
def delinearize_vector(*args):
    affine.delinearize_index().linear_index(args[0]).mixed_basis([2, 3]).try_build()


@case("vector<4xindex>", since=23)
def linearize_vector(*args):
    affine.linearize_index().multi_index([args[0], args[0]]).mixed_basis([2, 3]).build()


@case("memref<1xi32>, index, index", since=23)
def dma_wait(*args):
    affine.dma_wait().operands(args).tag_map(affine_map("(i) -> (i)")).build()

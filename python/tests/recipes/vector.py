# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/vector.cpp."""

from builderkit.dialects import vector
from cases import affine_map, case, parse


@case("vector<2x4xf32>, tensor<8x8xf32>, index, index")
def transfer_write(*args):
    vector.transfer_write().value_to_store(args[0]).base(args[1]).indices(
        [args[3], args[2]]
    ).permutation_map(affine_map("(i, j) -> (i, j)")).build()


@case("vector<4xf32>, memref<8x8xf32>, index, index")
def minor_identity_write(*args):
    vector.transfer_write().value_to_store(args[0]).base(args[1]).indices(
        [args[3], args[2]]
    ).minor_identity_map().build()


@case("memref<8x8xvector<4xf32>>, index, index, vector<4xf32>")
def minor_identity_read(*args):
    lanes = parse("vector<2x4xf32>")
    vector.transfer_read().vector(lanes).base(args[0]).indices(
        [args[2], args[1]]
    ).padding(args[3]).minor_identity_map().build()


@case("memref<f32>, f32")
def minor_identity_of_rank_zero(*args):
    lanes = parse("vector<1xf32>")
    vector.transfer_read().vector(lanes).base(args[0]).indices([]).padding(
        args[1]
    ).minor_identity_map().in_bounds([True]).build()


@case("vector<2x4xf32>")
def transpose_vector(*args):
    vector.transpose().vector(args[0]).permutation([1, 0]).build()


@case("vector<2x4xf32>, index")
def extract_element(*args):
    vector.extract().source(args[0]).mixed_position([1, args[1]]).build()


@case("vector<4xf32>")
def reduction(*args):
    vector.reduction().kind("add").vector(args[0]).build()


@case("vector<4xf32>, vector<4xf32>, f32")
def contraction(*args):
    maps = [affine_map("(k) -> (k)"), affine_map("(k) -> (k)"), affine_map("(k) -> ()")]
    vector.contract().lhs(args[1]).rhs(args[0]).acc(args[2]).indexing_maps(
        maps
    ).iterator_types(["reduction"]).build()


@case("vector<4xf32>, vector<4xi1>")
def masked_op(*args):
    def multiply():
        return vector.reduction().kind("mul").vector(args[0]).build()

    vector.mask().mask(args[1]).mask_region(multiply).build()

# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/constants.cpp."""

from builderkit.dialects import arith, gpu, llvm, memref, scf, tensor, vector
from cases import case, nothing, parse


@case()
def index_constant():
    arith.constant().index(3).build()


@case()
def integer_constant():
    arith.constant().integer(parse("i8"), -7).build()


@case()
def float_constant():
    arith.constant().floating(parse("f16"), 1.5).build()


@case()
def scalar_zero():
    arith.constant().zero(parse("f32")).build()


@case()
def tensor_zero():
    arith.constant().zero(parse("tensor<2x3xindex>")).build()


@case()
def integer_splat():
    arith.constant().integer(parse("vector<[4]xi8>"), -2).build()


@case()
def float_splat():
    arith.constant().floating(parse("tensor<2xbf16>"), 0.5).build()


@case()
def llvm_index():
    llvm.mlir_constant().index(3).build()


@case()
def llvm_integer():
    llvm.mlir_constant().integer(parse("i16"), -1).build()


@case()
def llvm_float():
    llvm.mlir_constant().floating(parse("f32"), 1.5).build()


@case()
def llvm_zero_splat():
    llvm.mlir_constant().zero(parse("vector<4xi32>")).build()


@case("tensor<6x?xf32>")
def tensor_dim(*args):
    tensor.dim().source(args[0]).index(1).build()


@case("memref<?x8xf32>")
def mem_ref_dim(*args):
    memref.dim().source(args[0]).index(0).build()


@case("memref<4x4x4xf32>, index")
def integers_among_indices(*args):
    memref.load().memref(args[0]).indices([2, args[1], 0]).build()


@case("tensor<4xf32>")
def one_integer_for_indices(*args):
    tensor.extract().tensor(args[0]).indices(0).build()


@case("memref<4x8xf32>")
def range_of_integers(*args):
    vector.load().result(parse("vector<4xf32>")).base(args[0]).indices([1, 4]).build()


@case()
def integer_bounds():
    scf.for_().step(2).upper_bound(8).lower_bound(0).region(nothing).build()


@case("i32")
def bounds_of_one_type(*args):
    scf.for_().lower_bound(0).upper_bound(args[0]).step(1).region(nothing).build()


@case("index")
def integers_for_parallel(*args):
    scf.parallel().lower_bound([0, 1]).upper_bound([args[0], 9]).step([2, 3]).region(
        nothing
    ).build()


@case("memref<4xf32>")
def integers_for_optional_operand(*args):
    memref.realloc().source(args[0]).dynamic_result_size(16).result(
        parse("memref<?xf32>")
    ).build()


@case()
def integers_for_gpu():
    gpu.alloc().memref(parse("memref<?xf32>")).dynamic_sizes([32]).build()

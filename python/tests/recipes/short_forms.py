# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/short-forms.cpp."""

from builderkit._bindings import ir
from builderkit.dialects import (
    arith,
    builtin,
    linalg,
    llvm,
    memref,
    scf,
    tensor,
    vector,
)
from cases import case, enter_module, give_argument, parse


@case("index")
def callback_takes_the_op(n):
    def add(*, op):
        i, total = op.regions[0].blocks[0].arguments
        return arith.addi().lhs(total).rhs(i).build()

    loop = scf.for_().lower_bound(n).upper_bound(n).step(n).init_args(n)
    total = loop.region(add).build_value()
    arith.muli().lhs(total).rhs(total).build()


@case("index, index, memref<4x4x4xf32>")
def values_and_ranges_mixed(x, y, buffer):
    cast, both = builtin.unrealized_conversion_cast(), [x, y]
    cast.inputs([y, both, [], x]).outputs([parse("f32"), [x.type, y.type]]).build()
    cast.inputs([both, [], both]).outputs(parse("f32")).build()
    memref.load().memref(buffer).indices([both, 1]).build()


@case("tensor<8x8xf32>, memref<8x8xf32>, index")
def unit_strides(whole, buffer, n):
    def part(chain, *offsets):
        return chain.mixed_offsets(offsets).mixed_sizes([2, 4]).unit_strides().build()

    piece = part(tensor.extract_slice().source(whole), n, 0)
    part(tensor.insert_slice().source(piece).dest(whole), 0, 0)
    part(memref.subview().source(buffer), 1, 0)
    cast = memref.reinterpret_cast().source(buffer).mixed_offsets([0])
    cast.mixed_sizes([1, 4]).unit_strides().build()


@case("tensor<4x4xf32>, f32, tensor<4xf32>, vector<4xf32>")
def maps_from_expressions(square, scalar, row, lanes):
    i, j = map(ir.AffineDimExpr.get, range(2))
    generic = linalg.generic().inputs([square, scalar]).outputs(row)
    generic = generic.indexing_maps([[j, i], [], [i]])
    generic.iterator_types(["parallel", "reduction"]).region(give_argument(1)).build()
    contract = vector.contract().lhs(lanes).rhs(lanes).acc(scalar)
    contract.indexing_maps([[i], [i], []]).iterator_types(["reduction"]).build()


@case()
def c_string():
    enter_module()
    text = llvm.mlir_global().sym_name("format").c_string("%d é\n")
    text.constant().linkage("internal").build()

# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Input that must be neither quietly wrong nor a crash."""

import enum

import builderkit as bk
from builderkit._bindings import ir
from builderkit.dialects import (
    affine,
    arith,
    linalg,
    llvm,
    memref,
    tensor,
    vector,
)
from fixture import Fixture, parse


class OddInput(Fixture):
    def test_caches_are_not_carried(self):
        self.need("linalg")
        operands = [self.value("tensor<1x8x1xf32>"), self.value("tensor<1x1x1xf32>")]
        output = self.value("tensor<1x4x1xf32>")
        start = linalg.conv_1d_nwc_wcf().inputs(operands).outputs(output)
        cache = "linalg.memoized_indexing_maps"
        old = start.try_build()
        self.assertIn(cache, old.attributes)
        for chain in (start.attrs(old.attributes), start.attrs_of(old)):
            self.assertNotIn(cache, chain.strides([2]).build().attributes)

    def test_attrs_of(self):
        x = self.x
        old = arith.addi().lhs(x).rhs(x).overflow_flags("nsw")
        old = old.discardable_attr("test.mark", ir.UnitAttr.get()).build()
        self.check(
            arith.subi().lhs(x).rhs(x).attrs_of(old), "overflow<nsw> {test.mark}"
        )
        self.check(llvm.add().lhs(x).rhs(x).attrs_of(old), "overflow<nsw> {test.mark}")
        old = llvm.add().lhs(x).rhs(x).overflow_flags("nuw").build()
        self.check(llvm.mul().lhs(x).rhs(x).attrs_of(old), "overflow<nuw>")
        less = arith.cmpi().predicate("slt").lhs(x).rhs(x).build()
        self.check(llvm.icmp().lhs(x).rhs(x).attrs_of(less), '"slt"')
        self.expect_refused(
            arith.cmpf().lhs(self.real).rhs(self.real).attrs_of(less), "'predicate'"
        )

    def test_reshapes(self):
        flat = tensor.collapse_shape().reassociation([[0, 1]])
        self.check(
            flat.src(self.value("tensor<4x6xf32, 1>")), "tensor<24xf32, 1 : i64>"
        )
        self.expect_refused(
            flat.src(self.value("tensor<4294967296x4294967296xf32>")), "64 bits"
        )
        flat = memref.collapse_shape().reassociation([[0, 1]])
        self.check(
            flat.src(self.value("memref<?x?xf32, strided<[?, 1]>>")),
            "into memref<?xf32, strided<[?]>>",
        )
        self.expect_refused(
            flat.src(self.value("memref<4x4xf32, strided<[8, 1]>>")), "not contiguous"
        )
        self.check(
            memref.expand_shape()
            .src(self.value("memref<8xf32, strided<[2], offset: 1>>"))
            .reassociation([[0, 1]])
            .mixed_output_shape([2, 4]),
            "into memref<2x4xf32, strided<[8, 2], offset: 1>>",
        )
        self.expect_refused(
            tensor.expand_shape()
            .src(self.value("tensor<8xf32>"))
            .reassociation([[0, 1]])
            .result(parse("tensor<?x4xf32>")),
            "has a dynamic size where 'tensor<8xf32>' has none",
        )

    def test_inputs(self):
        alloc = memref.alloc().memory_space(ir.Attribute.parse("3"))
        self.check(alloc.memref(parse("memref<4xf32, 3>")), "memref<4xf32, 3>")
        self.expect_refused(
            alloc.memref(parse("memref<4xf32>")).element_type(self.real.type),
            "field 'memorySpace': it has no effect, since 'memref' is set",
        )
        self.expect_refused(
            alloc.mixed_sizes([4])
            .element_type(self.real.type)
            .memory_space(ir.Attribute.parse("1.5 : f32")),
            "unsupported memory space",
        )
        self.expect_refused(
            tensor.insert_slice()
            .source(self.square)
            .dest(self.square)
            .mixed_offsets([0])
            .mixed_sizes([4, 4])
            .mixed_strides([1, 1]),
            "attribute 'static_offsets': there are 1 offsets",
        )

    def test_one_element_for_a_list(self):
        lanes = vector.extract().vector(self.value("vector<4xf32>"))
        self.check(lanes.dynamic_position([]).static_position(2), "[2] : f32")
        self.refused(
            bk.WrongKindError,
            "attribute 'reassociation'",
            lambda: tensor.collapse_shape().reassociation([0, 1]),
        )

    def test_enum_must_be_a_case(self):
        flags = enum.IntFlag("IntegerOverflowFlags", ["nsw", "nuw", "other"])
        self.refused(
            bk.BuildError,
            "attribute 'overflowFlags': 'other' is no case of its enum",
            lambda: arith.addi().overflow_flags(flags.other),
        )

    def test_named_bodies(self):
        self.need("linalg")
        cube, integers = (
            self.value("tensor<2x2x2xindex>"),
            self.value("tensor<4x4xi32>"),
        )
        for chain in (
            linalg.batch_matmul().inputs([cube, cube]).outputs(cube),
            linalg.add().inputs([self.square, integers]).outputs(self.square),
            linalg.exp().inputs(integers).outputs(integers),
        ):
            self.expect_refused(chain, "the op cannot compute with the element types")

    def test_llvm(self):
        with ir.InsertionPoint(self.module.body):
            signature = parse("!llvm.func<void ()>")
            llvm.func().sym_name("fast").function_type(signature).c_conv("fastcc").body(
                bk.no_blocks
            ).build()
        self.check(llvm.call().callee("fast").callee_operands([]), "call fastcc @fast")
        one = llvm.mlir_constant().integer(self.x.type, 1).build()
        address = self.value("!llvm.ptr")
        self.check(
            llvm.getelementptr()
            .res(address.type)
            .base(address)
            .elem_type(parse("!llvm.struct<(i1, array<4 x struct<(i8, i16)>>)>"))
            .mixed_indices([0, one, 2, one]),
            "[0, 1, 2, 1]",
        )

    def test_triangular_loop(self):
        def nest(i):
            affine.for_().lower_bound(0).upper_bound(i).region(lambda: None).build()

        outer = affine.for_().lower_bound(0).upper_bound(self.n).region(nest)
        self.check(outer, "to affine_map<(d0) -> (d0)>")

# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What recipes work out in Python."""

import builderkit as bk
from builderkit._bindings import ir
from builderkit.dialects import (
    affine,
    async_,
    func,
    linalg,
    llvm,
    memref,
    scf,
    tensor,
    vector,
)
from fixture import Fixture, parse


class Recipes(Fixture):
    def test_shapes(self):
        n, f32 = self.n, self.real.type
        self.check(
            tensor.empty().mixed_sizes([4, n]).element_type(f32), "tensor<4x?xf32>"
        )
        self.check(tensor.splat().input(self.real).mixed_sizes([2]), "tensor<2xf32>")
        self.check(tensor.from_elements().elements([self.real] * 3), "tensor<3xf32>")
        self.check(memref.alloca().mixed_sizes([n]).element_type(f32), "memref<?xf32>")
        self.check(tensor.dim().source(self.wide).index(1), "tensor.dim %arg4, %")
        self.check(
            tensor.concat().dim(0).inputs([self.wide] * 2), "-> tensor<12x?xf32>"
        )
        self.check(
            tensor.pad()
            .source(self.wide)
            .mixed_low([1, 0])
            .mixed_high([2, n])
            .region(lambda: self.real),
            "to tensor<9x?xf32>",
        )
        for dialect, name, source, sliced in [
            (tensor, "extract_slice", self.wide, "tensor<2x2xf32>"),
            (
                memref,
                "subview",
                self.buffer,
                "memref<2x2xf32, strided<[8, 2], offset: ?>>",
            ),
        ]:
            chain = getattr(dialect, name)().source(source).mixed_offsets([n, 0])
            self.check(chain.mixed_sizes([2, 2]).mixed_strides([1, 2]), f"to {sliced}")
        self.check(
            tensor.collapse_shape().src(self.wide).reassociation([[0, 1]]),
            "into tensor<?xf32>",
        )
        self.check(
            memref.collapse_shape().src(self.buffer).reassociation([[0, 1]]),
            "into memref<48xf32>",
        )
        expand = tensor.expand_shape().src(self.wide).reassociation([[0], [1, 2]])
        self.check(expand.mixed_output_shape([6, 2, n]), "into tensor<6x2x?xf32>")
        self.check(expand.result(parse("tensor<6x2x?xf32>")), "output_shape [6, 2, %")
        self.check(
            memref.expand_shape()
            .src(self.buffer)
            .reassociation([[0, 1], [2]])
            .mixed_output_shape([2, 3, 8]),
            "into memref<2x3x8xf32>",
        )
        lanes = (
            vector.broadcast()
            .source(self.real)
            .vector(parse("vector<2x4xf32>"))
            .build()
        )
        self.check(
            vector.transpose().vector(lanes).permutation([1, 0]), "to vector<4x2xf32>"
        )
        self.check(vector.extract().source(lanes).mixed_position([1, n]), ": f32 from")

    def test_control_flow(self):
        self.check(
            self.loop().init_args([self.x]).region(lambda _, carried: carried),
            "-> (i32)",
        )
        self.check(
            scf.if_()
            .condition(self.flag)
            .then_region(lambda: self.x)
            .else_region(lambda: self.x),
            "-> (i32)",
        )
        self.check(
            scf.if_().condition(self.flag).then_region(bk.entry_block),
            "scf.if %arg3 { }",
        )
        self.check(
            scf.while_()
            .inits([self.x])
            .before(lambda: [self.flag, self.real])
            .after(lambda _: self.x),
            "(i32) -> f32",
        )
        self.check(
            scf.forall()
            .mixed_upper_bound([4])
            .outputs([self.square])
            .region(lambda: None),
            "scf.forall.in_parallel { }",
        )
        self.check(
            scf.index_switch()
            .arg(self.n)
            .cases([2])
            .case_regions(lambda: self.x)
            .default_region(lambda: self.x),
            "-> i32 case 2",
        )
        self.check(
            affine.for_()
            .lower_bound(0)
            .upper_bound(self.n)
            .step(2)
            .region(lambda _: None),
            "= 0 to %arg0 step 2",
        )
        self.check(
            affine.load().memref(self.buffer).indices([self.n, self.n]),
            "%arg6[%arg0, %arg0]",
        )

    def test_async(self):
        self.need("async")
        task = self.check(
            async_.execute().body_region(lambda: self.x), "-> !async.value<i32>"
        )
        self.assertEqual(
            async_.await_().operand(task.results[1]).build().result.type, self.x.type
        )

    def test_functions_and_calls(self):
        self.check(func.call().callee("same").operands([self.x]), "(i32) -> i32")
        pointer = llvm.mlir_zero().res(parse("!llvm.ptr")).build()
        self.check(
            llvm.call()
            .callee(self.module.body.operations[2])
            .callee_operands([pointer]),
            "(!llvm.ptr) -> i32",
        )
        self.check(
            llvm.call().callee("print").callee_operands([pointer]),
            "vararg(!llvm.func<i32 (ptr, ...)>)",
        )
        self.check(llvm.mlir_constant().index(3), "(3 : index) : i64")
        with ir.InsertionPoint(self.module.body):
            self.check(
                func.func()
                .sym_name("f")
                .function_type(parse("(i32) -> i32"))
                .body(lambda x: x),
                "return %arg0 : i32",
            )
            signature = parse("!llvm.func<ptr (struct<(i8, i8)>, ptr)>")
            self.check(
                llvm.func().sym_name("g").function_type(signature).body(lambda _, p: p),
                "llvm.return %arg1 : !llvm.ptr",
            )

    def test_linalg(self):
        self.need("linalg")
        square = self.square
        op = linalg.matmul().inputs([square, square]).outputs([square]).try_build()
        body = [each.operation.name for each in op.regions[0].blocks[0].operations]
        self.assertEqual(body, ["arith.mulf", "arith.addf", "linalg.yield"])
        self.check(
            linalg.transpose().input(square).init(square).permutation([1, 0]),
            "permutation = [1, 0]",
        )
        generic = (
            linalg.generic()
            .inputs([square])
            .outputs([square])
            .indexing_maps([ir.AffineMap.get_identity(2)] * 2)
        )
        self.check(
            generic.iterator_types(["parallel"] * 2).region(lambda x, _: x),
            "linalg.yield %in",
        )

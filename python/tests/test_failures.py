# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Builds that fail, and what they leave behind."""

import itertools

import builderkit as bk
from builderkit.dialects import (
    arith,
    func,
    gpu,
    linalg,
    memref,
    scf,
    tensor,
)
from fixture import Fixture


class Failures(Fixture):
    def test_try_build_leaves_no_trace(self):
        self.refused(
            bk.VerificationError,
            "arith.addi: ",
            arith.addi().lhs(self.x).rhs(self.n).try_build,
        )
        self.refused(
            bk.VerificationError,
            "scf.for: ",
            self.loop().init_args([self.x]).region(lambda i, _: i).try_build,
        )
        self.refused(
            bk.BuildError,
            "tensor.dim: operand 'source': it must be",
            tensor.dim().source(self.x).index(0).try_build,
        )
        self.refused(
            bk.BuildError,
            "operand 'source': it must be",
            memref.extract_strided_metadata().source(self.x).try_build,
        )
        self.refused(
            bk.BuildError,
            "operand 'memref': expected MemRefType",
            memref.load().memref(self.x).indices([]).build,
        )
        uneven = (
            scf.if_()
            .condition(self.flag)
            .then_region(lambda: self.x)
            .else_region(lambda: self.n)
        )
        self.refused(bk.VerificationError, "scf.if: ", uneven.try_build)

    def test_too_few_inputs(self):
        self.need("linalg")
        self.refused(
            bk.BuildError,
            "the number of inputs",
            linalg.matmul().inputs([self.square]).outputs([self.square]).build,
        )

    def test_regions_from_elsewhere(self):
        source = self.loop().region(lambda: None).build()
        self.check(self.loop().region(bk.copy_of(source.region)), "scf.for")
        self.refused(
            bk.VerificationError,
            "scf.for: ",
            self.loop().init_args([self.x]).region(bk.take(source.region)).try_build,
        )

    def test_try_build_accepts_what_needs_its_body_or_parent(self):
        launch = gpu.launch().body(lambda: None)
        for name in itertools.product(["grid", "block"], ["size"], "xyz"):
            launch = getattr(launch, "_".join(name))(self.n)
        self.check(launch, "gpu.terminator")
        self.check(func.constant().value("same"), "(i32) -> i32")

    def test_no_insertion_point(self):
        choice = (
            scf.if_(ip=False)
            .condition(self.flag)
            .then_region(lambda: self.x)
            .else_region(lambda: self.x)
        )
        for chain, num_results in [(choice, 1), (scf.yield_(ip=False), 0)]:
            op = chain.try_build()
            self.assertEqual(len(op.results), num_results)
            op.erase()

    def test_value_out_of_scope(self):
        inner = (
            self.loop().region(lambda: None).build().regions[0].blocks[0].arguments[0]
        )
        self.refused(
            bk.VerificationError,
            "not in scope",
            arith.addi().lhs(inner).rhs(inner).try_build,
        )

    def test_slips_are_named(self):
        around = bk.take(self.entry.region)
        for text, action in [
            ("holds the insertion point", self.loop().region(around).build),
            ("take() takes a Region", lambda: bk.take(None)),
            ("but got set", lambda: tensor.empty().mixed_sizes({4, 2})),
            (
                "needs its Value",
                lambda: tensor.empty().mixed_sizes(self.wide.type.shape),
            ),
            ("call its .build()", lambda: arith.addi().lhs(arith.constant().index(1))),
            ("expected an InsertionPoint for ip", lambda: arith.addi(ip=self.entry)),
            ("expected a Location for loc", lambda: arith.addi(loc="here")),
        ]:
            self.refused(bk.BuildError, text, action)

    def test_exception_in_a_callable(self):
        def fail():
            arith.constant().index(1).build()
            raise KeyError("mine")

        self.refused(KeyError, "mine", self.loop().region(fail).build)
        self.refused(
            bk.BuildError,
            "names 2 block arguments, but the block has 1",
            self.loop().region(lambda _i, _j: None).build,
        )

# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Input that has no single meaning is refused, and fields go by their meaning."""

import builderkit as bk
from builderkit.dialects import arith, func, llvm, memref, scf, tensor, vector
from fixture import Fixture, parse


class Questions(Fixture):
    def test_a_callable_names_all_arguments(self):
        loop = scf.for_().lower_bound(0).upper_bound(4).step(1)
        loop = loop.init_args([self.x, self.real])
        self.expect_refused(
            loop.region(lambda i, total: [total, self.real]),
            "the block has 3: (index, i32, f32); name them all, or end with *rest",
        )
        self.check(loop.region(lambda i, *rest: rest), "scf.yield")

    def test_attrs_of_carries_or_asks(self):
        less = arith.cmpf().predicate("olt").lhs(self.real).rhs(self.real).build()
        start = arith.cmpi().lhs(self.x).rhs(self.x).attrs_of(less)
        self.expect_refused(start, "attrs_of cannot carry the value")
        self.check(start.predicate("slt"), "cmpi slt")
        load = memref.load().memref(self.value("memref<f32>")).indices([])
        lowered = llvm.load().addr(self.value("!llvm.ptr")).res(parse("f32"))
        self.check(lowered.attrs_of(load.nontemporal(True).build()), "{nontemporal}")

    def test_an_address_stays_in_its_space(self):
        gep = llvm.getelementptr().base(self.value("!llvm.ptr<3>"))
        gep = gep.elem_type(parse("i8")).mixed_indices([1])
        self.expect_refused(gep.res(parse("!llvm.ptr")), "address space of its base")
        self.check(gep.res(parse("!llvm.ptr<3>")), "-> !llvm.ptr<3>")

    def test_constants_need_a_place(self):
        buffer, lanes = self.value("memref<4xf32>"), self.value("vector<4xf32>")

        def write():
            chain = vector.transfer_write().vector(lanes).base(buffer)
            chain.indices([0]).minor_identity_map().build()

        masked = vector.mask().mask(self.value("vector<4xi1>")).mask_region(write)
        self.assertEqual(len(masked.try_build().regions[0].blocks[0].operations), 2)
        with self.assertRaisesRegex(bk.BuildError, "no insertion point"):
            memref.load(ip=False).memref(buffer).indices([0]).build()

    def test_a_bound_keeps_its_value(self):
        loop = scf.for_().lower_bound(self.value("i8")).step(1).region(lambda: None)
        self.expect_refused(loop.upper_bound(200), "200 is out of range")
        self.check(loop.upper_bound(127), "scf.for")

    def test_complex_tensors_have_a_zero(self):
        zero = arith.constant().zero(parse("tensor<4xcomplex<f32>>"))
        self.check(zero, "dense<(0.000000e+00,0.000000e+00)>")

    def test_what_verifiers_take_for_granted(self):
        choice = arith.select().condition(self.value("vector<4xi1>"))
        call = func.call().callee("same").operands([self.real])
        row = self.value("tensor<4xf32>")
        for chain, cause in [
            (choice.true_value(self.x).false_value(self.x), "condition has a shape"),
            (call, "its operands do not fit its callee"),
            (tensor.concat().dim(3).inputs([row]).result(row.type), "lack the dim"),
        ]:
            with self.assertRaisesRegex(bk.BuildError, cause):
                chain.try_build()
        call.results([self.x.type]).try_build()

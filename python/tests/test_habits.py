# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Keywords, plain containers, warnings, and the names that errors show."""

import functools
import warnings

import builderkit as bk
from builderkit.dialects import arith, cf, llvm, memref, scf, tensor
from fixture import Fixture, in_child, parse


@in_child
class Habits(Fixture):
    def test_keywords(self):
        self.check(
            arith.addf(lhs=self.real, rhs=self.real, fastmath="nnan"), "fastmath<nnan>"
        )
        self.check(arith.subi(rhs=self.x).lhs(self.x), "arith.subi")
        self.check(
            tensor.empty(mixed_sizes=[2, self.n], element_type=parse("i8")), "2x?xi8"
        )
        self.check(arith.constant(index=7), "constant 7 : index")
        self.check(memref.load(memref=self.buffer, indices=[0, 1]), "memref.load")
        self.refused(
            bk.WrongKindError,
            "arith.addi: it has no field 'left'; its fields are: lhs, rhs",
            lambda: arith.addi(left=self.x),
        )
        self.refused(
            bk.RepeatedFieldError, "'lhs'", lambda: arith.addi(lhs=self.x).lhs(self.x)
        )

    def test_plain_values_spell_attributes(self):
        config = {"fast": True, "tiles": [[1, 2], []], "name": "a", "scale": 0.5}
        self.check(
            arith.constant(index=0).discardable_attr("test.config", config),
            '{fast = true, name = "a", scale = 5.000000e-01 : f64, tiles = [[1, 2], []]}',
        )
        self.check(
            llvm.mlir_constant(value=True, res=parse("i1")), "llvm.mlir.constant(true)"
        )
        self.refused(
            bk.WrongKindError,
            "a plain value that spells one",
            lambda: arith.addi().discardable_attr("test.mark", [None]),
        )

    def test_unfinished_chain_warns(self):
        with self.assertWarnsRegex(RuntimeWarning, "arith.addi: .* never finished"):
            arith.addi().lhs(self.x).rhs(self.x)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            half = arith.addi().lhs(self.x)
            half.rhs(self.x).build()
            half.rhs(self.x).try_build()
            del half
            self.loop().region(lambda: None).build()
            self.refused(bk.WrongKindError, "lhs", lambda: arith.addi().lhs(1))
        self.assertEqual(caught, [])

    def test_errors_show_public_names(self):
        chain = self.loop()
        for name in ["step", "init_args", "region", "all_operands", "build"]:
            with self.assertRaisesRegex(TypeError, rf"^{name}\(\) takes"):
                getattr(chain, name)(1, 2, 3)
        chain.region(lambda: None).build()

    def test_wrapped_callables(self):
        def forwarding(function):
            return functools.wraps(function)(lambda *args, **kw: function(*args, **kw))

        def prefixing(function):
            return functools.wraps(function)(lambda *args: function("first", *args))

        def named(function):
            return functools.wraps(function)(lambda i: function("first", i))

        seen = []
        for body in [
            forwarding(lambda: seen.append(0)),
            forwarding(lambda _i: seen.append(1)),
            forwarding(lambda *, op: seen.append(len(op.operands))),
            prefixing(lambda first, _i: seen.append(first)),
            named(lambda first, _i: seen.append(first)),
            functools.cache(lambda: seen.append(2)),
        ]:
            self.check(self.loop().region(body), "scf.for")
        self.assertEqual(seen, [0, 1, 3, "first", "first", 2])
        chain = self.loop().init_args([self.x]).region(forwarding(lambda _i, n=2: n))
        self.refused(bk.BuildError, "names 1 block arguments", chain.build)

    def test_generator_runs_inside_its_region(self):
        def body():
            memref.store(value=self.real, memref=self.buffer, indices=[0, 0]).build()
            yield self.x

        choice = scf.if_(condition=self.flag, then_region=body, else_region=body)
        for region in choice.try_build().regions:
            names = [op.operation.name for op in region.blocks[0].operations]
            self.assertEqual(names[-2:], ["memref.store", "scf.yield"])

    def test_exception_of_a_nested_generator(self):
        def fail():
            yield self.x
            raise RuntimeError("mine")

        self.refused(RuntimeError, "mine", lambda: scf.yield_().results([fail()]))
        self.refused(RuntimeError, "mine", lambda: cf.switch().case_operands([fail()]))

    def test_callable_that_forgets_to_return(self):
        for body in [lambda: None, lambda: iter([])]:
            chain = self.loop().init_args([self.x]).region(body)
            self.refused(bk.BuildError, "its callable returned nothing", chain.build)

    def test_names_with_brackets(self):
        whole = self.value('!llvm.struct<"a>b", (struct<"c,(", (i8)>, f32)>')
        for position, text in [([1], "f32"), ([0, 0], "i8")]:
            member = llvm.extractvalue(container=whole, position=position).try_build()
            self.assertEqual(member.result.type, parse(text))

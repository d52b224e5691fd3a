# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What could crash or read freed memory."""

import gc
import importlib
import pkgutil
import random
import warnings
from contextlib import suppress

import builderkit as bk
from builderkit import _finish
from builderkit._bindings import import_from_bindings, ir
from builderkit.dialects import arith, llvm, memref, scf, vector
from fixture import Fixture, in_child, parse


@in_child
class Memory(Fixture):
    def fail_keeping(self, chain, setter):
        kept = []

        def body(*arguments):
            kept.extend([arith.addi(lhs=self.x, rhs=self.x).build_value(), *arguments])
            raise KeyError("mine")

        self.refused(KeyError, "mine", getattr(chain, setter)(body).build)
        gc.collect()
        return kept

    def test_values_of_a_failed_op(self):
        kept = self.fail_keeping(self.loop().init_args([self.x]), "region")
        kept += self.fail_keeping(scf.if_(condition=self.flag), "then_region")
        self.assertEqual([list(each.uses) for each in self.entry.arguments], [[]] * 7)
        for _ in range(50):
            arith.muli(lhs=self.x, rhs=self.x).build()
        self.assertIn("arith.addi", str(kept[0]))
        self.assertIn("index", repr(KeyError(str(kept[1]))))
        for value in kept:
            for chain in [
                arith.addi(lhs=value, rhs=value),
                scf.yield_(results=[self.x, value]),
                scf.if_(condition=self.flag, then_region=lambda value=value: value),
            ]:
                self.refused(bk.BuildError, "whose build has failed", chain.build)

    def test_failed_op_is_no_place_to_build(self):
        block = self.fail_keeping(self.loop(), "region")[1].owner
        with ir.InsertionPoint(block):
            chain = arith.addi(lhs=self.x, rhs=self.x)
            self.refused(bk.BuildError, "the insertion point lies in", chain.build)

    def test_address_of_an_erased_value(self):
        self.fail_keeping(self.loop(), "region")[0].owner.erase()
        for _ in range(50):
            total = arith.addi(lhs=self.x, rhs=self.x).build()
            self.check(arith.muli(lhs=total, rhs=total), "arith.muli")

    def test_values_of_a_class_with_its_own_equality(self):
        class Traced(ir.Value):
            def __eq__(self, other):
                raise AssertionError("this would build an op")

        caster = import_from_bindings("_mlir_libs._mlir").register_value_caster
        caster(ir.BF16Type.static_typeid, replace=True)(Traced)
        self.x = self.value("bf16")
        self.assertIsInstance(self.x, Traced)
        kept = self.fail_keeping(self.loop(), "region")[0]
        self.refused(bk.BuildError, "has failed", arith.negf(operand=kept).build)
        self.check(arith.negf(operand=self.x), "arith.negf")

    def test_block_of_a_branch(self):
        kept = []

        def branch():
            kept.append(ir.InsertionPoint.current.block)
            return self.x

        choice = scf.if_(condition=self.flag, then_region=branch, else_region=branch)
        op = choice.build()
        gc.collect()
        self.assertEqual(len(list(self.flag.uses)), 1)
        with ir.InsertionPoint.at_block_begin(kept[0]):
            memref.load(memref=self.buffer, indices=[0, 1]).try_build()
            around = self.loop().region(bk.take(kept[0].region))
            self.refused(bk.BuildError, "holds the insertion point", around.build)
        self.assertIn("memref.load", str(op))
        kept.clear()
        gc.collect()
        self.module.operation.verify()

    def test_nested_take_is_undone(self):
        def make_loop():
            return self.loop().region(bk.entry_block).build()

        def nest(old, then):
            def body():
                inner = self.loop().region(bk.take(old.region))
                self.loop().region(lambda: inner.build()).build()
                then()
                raise KeyError("mine")

            return scf.if_(condition=self.flag, then_region=body)

        self.refused(KeyError, "mine", nest(make_loop(), lambda: None).build)
        # Another handle erases the lender, so the first one dangles.
        old = make_loop()
        twin = old.operation.regions[0].blocks[0].operations[0].operation.parent
        with self.assertWarnsRegex(RuntimeWarning, "cannot be put back"):
            self.assertRaises(KeyError, nest(old, twin.erase).build)
        self.module.operation.verify()

    def test_constant_without_a_place(self):
        chain = memref.load(memref=self.buffer, indices=[0, 0], ip=False)
        self.refused(bk.BuildError, "no insertion point", chain.build)

    def test_inference_checks_operands(self):
        whole = vector.extract().mixed_position([0])
        chain = whole.all_operands([self.real])
        self.refused(bk.BuildError, "vector.extract: ", chain.build)
        pointer = self.value("!llvm.ptr")
        swap = llvm.cmpxchg(ptr=pointer, cmp=self.x, val=self.x)
        swap = swap.success_ordering("acq_rel").failure_ordering("monotonic")
        swap.alignment(4).build()
        narrow = swap.alignment(ir.IntegerAttr.get(parse("i32"), 4))
        self.refused(bk.VerificationError, "attribute 'alignment'", narrow.build)

    def test_every_inference_survives_wrong_input(self):
        for info in pkgutil.iter_modules(bk.dialects.__path__):
            importlib.import_module(f"builderkit.dialects.{info.name}")
        warnings.simplefilter("ignore")
        types = (
            "i1 i32 f32 index complex<f32> vector<f32> vector<4xf32> vector<2x4xi32>"
        )
        types += (
            " tensor<*xf32> tensor<f32> tensor<4x?xf32> memref<*xf32> memref<4xf32>"
        )
        types += " tuple<> none !llvm.ptr"
        values = [self.value(text) for text in types.split()]
        far = 1 << 30
        plain = [0, 1, far, -far, [], [0], [1, 0], [-far, far], "a", True]
        plain += [parse("f32"), ir.AffineMap.get_identity(1)]
        dice, tried = random.Random(1), set()
        for name, op in sorted(_finish.builders.items()):
            if "infers" not in (spec := op.blank()._spec).flags and not spec.inference:
                continue
            for _ in range(100 if spec.attributes and not spec.inference else 30):
                some = dice.sample(values, dice.choice([1, 2, len(values)]))
                chain = self.fill(op.blank(), dice, some, plain)
                try:
                    chain.build()
                except bk.UnknownOpError:
                    break
                except bk.MissingFieldError:
                    continue
                except bk.BuildError:
                    pass
                tried.add(name)
        self.assertGreater(len(tried), 150)

    @staticmethod
    def fill(chain, dice, values, plain):
        """Gives each operand values, and each required attribute what it takes."""
        for field in chain._spec.fields:
            if field.kind == "operand":
                some = dice.choices(values, k=dice.randrange(3))
                tries = [{"list": some, "nested": [some]}.get(field.arity)]
                tries.append(dice.choice(values))
            elif field.is_required and field.form:
                tries = dice.sample(plain, len(plain))
                tries += [
                    keyword for keyword, _ in getattr(field.form.enum, "cases", [])
                ]
            else:
                tries = [bk.no_blocks] * (field.kind == "region")
            for value in (each for each in tries if each is not None):
                with suppress(bk.BuildError):
                    chain = getattr(chain, field.setters[0])(value)
                    break
        return chain

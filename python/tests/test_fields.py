# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Setters, and what they take."""

import importlib
import pkgutil
import re
from pathlib import Path

import builderkit as bk
from builderkit import _draft, _finish
from builderkit._bindings import import_from_bindings, ir
from builderkit.dialects import (
    arith,
    cf,
    llvm,
    memref,
    scf,
)
from fixture import IS_JAX, Fixture, parse


class Fields(Fixture):
    def test_build_returns_the_view_class(self):
        partial = arith.subi().rhs(self.x)
        one = arith.constant().integer(self.x.type, 1).build()
        op = partial.lhs(one).build()
        self.assertIsInstance(op, import_from_bindings("dialects.arith").SubIOp)
        self.assertEqual((op.lhs, op.rhs), (one.result, self.x))
        self.assertEqual(partial.lhs(self.x).build().lhs, self.x)

    def test_lists_of_the_bindings(self):
        both = arith.mului_extended().all_operands([self.x, self.x]).build()
        for values in [both.results, both.operands, self.entry.arguments]:
            self.assertEqual(
                list(scf.yield_().results(values).build().operands), list(values)
            )

    def test_enums(self):
        compare = arith.cmpi().lhs(self.x).rhs(self.x)
        self.check(compare.predicate("ult"), "arith.cmpi ult")
        self.check(
            compare.predicate(import_from_bindings("dialects.arith").CmpIPredicate.sge),
            "arith.cmpi sge",
        )
        self.check(
            arith.negf().operand(self.real).fastmath(["nnan", "ninf"]),
            "fastmath<nnan,ninf>",
        )
        other = import_from_bindings("dialects.arith").CmpFPredicate.OEQ
        self.refused(
            bk.WrongKindError,
            "attribute 'predicate': expected a CmpIPredicate",
            lambda: compare.predicate(other),
        )

    def test_every_enum_case_converts(self):
        for info in pkgutil.iter_modules(bk.dialects.__path__):
            importlib.import_module(f"builderkit.dialects.{info.name}")
        seen, unknown = set(), set()
        for name, op in _finish.builders.items():
            chain = op.blank()
            for field in chain._spec.fields:
                definition = field.form and field.form.enum
                if not definition or (definition.name, definition.prefix) in seen:
                    continue
                seen.add((definition.name, definition.prefix))
                try:
                    for keyword, _ in definition.cases:
                        getattr(chain, field.setters[0])(keyword)
                except bk.UnknownOpError:
                    unknown.add(name)
        # JAX lacks some dialects, and its MLIR has renamed one attribute.
        known = set(filter(ir.Context.current.is_registered_operation, unknown))
        self.assertEqual(known, {"nvvm.redux.sync"} if IS_JAX else set())
        self.assertEqual(bool(unknown), IS_JAX)
        self.assertGreater(len(seen), 50)

    def test_every_helper_exists(self):
        modules = Path(bk.dialects.__path__[0]).glob("*.py")
        called = {
            name
            for path in modules
            for name in re.findall(r's\.helper\("(\w+)"\)', path.read_text())
        }
        self.assertGreater(len(called), 40)
        self.assertEqual(called - _draft._helpers.keys(), set())

    def test_property_is_really_set(self):
        op = self.check(
            llvm.add().lhs(self.x).rhs(self.x).overflow_flags("nsw"),
            "overflow<nsw> : i32",
        )
        self.assertEqual(len(op.attributes), 0)
        self.assertEqual(list(op.operands), [self.x, self.x])

    def test_segments_and_nested_lists(self):
        op = (
            memref.alloc()
            .memref(parse("memref<?xf32>"))
            .dynamic_sizes([self.n])
            .build()
        )
        self.assertEqual(list(op.attributes["operandSegmentSizes"]), [1, 0])
        target = self.entry.create_after()
        switch = (
            cf.switch()
            .flag(self.x)
            .default_destination(target)
            .cases([1, 2])
            .case_destinations([target, target])
        )
        op = switch.case_operands([[self.n, self.x], []]).build()
        self.assertEqual(list(op.attributes["case_operand_segments"]), [2, 0])
        self.assertEqual(list(op.attributes["operandSegmentSizes"]), [1, 0, 2])
        op.erase()

    def test_optional_field_can_be_cleared(self):
        load = (
            memref.load()
            .memref(self.buffer)
            .indices([self.n, self.n])
            .nontemporal(True)
        )
        self.assertIn("nontemporal", load.build().attributes)
        self.assertNotIn("nontemporal", load.nontemporal(None).build().attributes)

    def test_general_setters(self):
        attrs = {"predicate": ir.Attribute.parse("2"), "test.mark": ir.UnitAttr.get()}
        chain = arith.cmpi().all_operands([self.x, self.x]).attrs(attrs)
        self.check(
            chain.result_types([self.flag.type]), "slt, %arg1, %arg1 {test.mark}"
        )
        self.check(chain.predicate("eq"), "cmpi eq")
        self.refused(
            bk.BuildError, "it is inherent", lambda: chain.discardable_attrs(attrs)
        )

    def test_errors_name_op_and_field(self):
        add = arith.addi().lhs(self.x)
        self.refused(
            bk.MissingFieldError, "arith.addi: operand 'rhs': it is required", add.build
        )
        self.refused(
            bk.RepeatedFieldError,
            "arith.addi: operand 'lhs': it is set twice",
            lambda: add.lhs(self.x),
        )
        self.refused(
            bk.WrongKindError,
            "arith.addi: operand 'rhs': expected a Value",
            lambda: add.rhs(0),
        )
        self.refused(
            bk.WrongKindError, "operand 'rhs': expected a value", lambda: add.rhs(None)
        )
        self.refused(
            bk.WrongKindError,
            "attribute 'overflowFlags'",
            lambda: add.overflow_flags(ir.UnitAttr.get()),
        )
        self.refused(
            bk.WrongKindError,
            "attribute 'alignment': expected an integer",
            lambda: llvm.load().alignment(True),
        )
        untyped = arith.constant().value(ir.UnitAttr.get()).result(self.x.type)
        self.refused(
            bk.WrongKindError, "attribute 'value': expected a TypedAttr", untyped.build
        )
        self.refused(
            bk.BuildError,
            "300 does not fit in 8 bits",
            lambda: arith.constant().integer(parse("i8"), 300),
        )

    def test_floats_are_only_rounded(self):
        small = parse("f8E4M3FN")
        self.check(arith.constant().floating(small, -3.1), "-3.000000e+00")
        for number in [1000.0, float("inf")]:
            with self.assertRaisesRegex(bk.BuildError, "beyond the range"):
                arith.constant().floating(small, number)

    def test_op_that_the_bindings_lack(self):
        for name, cause in [
            ("other.op", "do not register the dialect 'other'"),
            ("arith.new", "have its dialect, but not this op"),
        ]:
            chain = bk.runtime.Op(name, list).start(None, None)
            self.refused(
                bk.UnknownOpError, f"{name}: these bindings {cause}", chain.build
            )

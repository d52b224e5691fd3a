# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python run time. Run it with unittest."""

import importlib
import itertools
import pkgutil
import re
import subprocess
import sys
import unittest
from contextlib import ExitStack
from pathlib import Path

import mlir.dialects.arith
from mlir import ir

import builderkit as bk
from builderkit import _draft, _finish
from builderkit.dialects import (
    affine,
    arith,
    async_,
    cf,
    func,
    gpu,
    linalg,
    llvm,
    memref,
    scf,
    tensor,
    vector,
)

parse = ir.Type.parse


class Fixture(unittest.TestCase):
    def setUp(self):
        stack = ExitStack()
        self.addCleanup(stack.close)
        stack.enter_context(ir.Context())
        stack.enter_context(ir.Location.unknown())
        types = [
            "index",
            "i32",
            "f32",
            "i1",
            "tensor<6x?xf32>",
            "tensor<4x4xf32>",
            "memref<6x8xf32>",
        ]
        arguments = ", ".join(f"%a{i}: {name}" for i, name in enumerate(types))
        self.module = ir.Module.parse(
            f"func.func @test({arguments}) {{ return }}\n"
            "func.func private @same(i32) -> i32\n"
            "llvm.func @print(!llvm.ptr, ...) -> i32"
        )
        self.entry = self.module.body.operations[0].regions[0].blocks[0]
        (self.n, self.x, self.real, self.flag, self.wide, self.square, self.buffer) = (
            self.entry.arguments
        )
        stack.enter_context(ir.InsertionPoint.at_block_terminator(self.entry))

    def check(self, chain, text):
        op = chain.try_build()
        self.assertIn(text, " ".join(op.get_asm(use_local_scope=True).split()))
        return op

    def refused(self, error, text, action):
        before = str(self.module)
        with self.assertRaisesRegex(error, re.escape(text)):
            action()
        self.assertEqual(str(self.module), before)

    def loop(self):
        return scf.for_().lower_bound(self.n).upper_bound(self.n).step(self.n)


class Fields(Fixture):
    def test_build_returns_the_view_class(self):
        partial = arith.subi().rhs(self.x)
        one = arith.constant().integer(self.x.type, 1).build()
        op = partial.lhs(one).build()
        self.assertIsInstance(op, mlir.dialects.arith.SubIOp)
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
            compare.predicate(mlir.dialects.arith.CmpIPredicate.sge), "arith.cmpi sge"
        )
        self.check(
            arith.negf().operand(self.real).fastmath(["nnan", "ninf"]),
            "fastmath<nnan,ninf>",
        )
        other = mlir.dialects.arith.CmpFPredicate.OEQ
        self.refused(
            bk.WrongKindError,
            "attribute 'predicate': expected a CmpIPredicate",
            lambda: compare.predicate(other),
        )

    def test_every_enum_case_converts(self):
        for info in pkgutil.iter_modules(bk.dialects.__path__):
            importlib.import_module(f"builderkit.dialects.{info.name}")
        seen = set()
        for name, op in _finish.builders.items():
            chain = op.start(None, None)
            for field in chain._spec.fields:
                definition = field.form and field.form.enum
                if (
                    definition
                    and (key := (definition.name, definition.prefix)) not in seen
                ):
                    seen.add(key)
                    with self.subTest(op=name, field=field.name):
                        for keyword, _ in definition.cases:
                            getattr(chain, field.setters[0])(keyword)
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

    def test_op_that_the_bindings_lack(self):
        for name, cause in [
            ("other.op", "do not register the dialect 'other'"),
            ("arith.new", "have its dialect, but not this op"),
        ]:
            chain = bk.runtime.Op(name, list).start(None, None)
            self.refused(
                bk.UnknownOpError, f"{name}: these bindings {cause}", chain.build
            )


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
            self.loop().init_args([self.x]).region(lambda i: i).try_build,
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
        self.refused(
            bk.BuildError,
            "the number of inputs",
            linalg.matmul().inputs([self.square]).outputs([self.square]).build,
        )
        uneven = (
            scf.if_()
            .condition(self.flag)
            .then_region(lambda: self.x)
            .else_region(lambda: self.n)
        )
        self.refused(bk.VerificationError, "scf.if: ", uneven.try_build)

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


class Imports(unittest.TestCase):
    def test_no_context(self):
        with self.assertRaisesRegex(
            bk.NoContextError, "scf.yield: there is no location"
        ):
            scf.yield_().build()

    def test_explicit_location_is_enough(self):
        loc = ir.Location.file("input", 1, 2, ir.Context())
        op = arith.constant(loc=loc).index(3).build()
        self.assertEqual(op.location, loc)

    def test_one_dialect_loads_no_other(self):
        script = "import sys, builderkit.dialects.scf; print([m for m in sys.modules if 'builderkit.dialects.' in m or m.startswith('mlir.dialects.')])"
        output = subprocess.check_output([sys.executable, "-c", script], text=True)
        self.assertEqual(output.strip(), "['builderkit.dialects.scf']")

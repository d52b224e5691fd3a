# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What differs between old and new bindings, NumPy, and finding one's way."""

import enum
import inspect
import pydoc
import subprocess
import sys

import ml_dtypes
import numpy as np

import builderkit as bk
from builderkit._bindings import MLIR_VERSION, import_from_bindings, ir
from builderkit.dialects import (
    affine,
    arith,
    llvm,
    memref,
    nvgpu,
    nvvm,
    scf,
    tensor,
    vector,
)
from fixture import IS_JAX, Fixture, in_child, parse


class Bindings(Fixture):
    def test_inbounds(self):
        pointer = parse("!llvm.ptr")
        base = llvm.mlir_zero().res(pointer).build()
        chain = llvm.getelementptr().res(pointer).base(base).elem_type(parse("i32"))
        self.check(chain.mixed_indices([1]).inbounds(), "llvm.getelementptr inbounds")

    def test_property_beside_an_attribute(self):
        chain = llvm.add().lhs(self.x).rhs(self.x).overflow_flags("nsw")
        op = self.check(chain.discardable_attr("test.mark", ir.UnitAttr.get()), "nsw")
        self.assertIn("test.mark", op.attributes)

    def test_attributes_of_an_op(self):
        old = arith.cmpi().predicate("sge").lhs(self.x).rhs(self.x).build()
        chain = arith.cmpi().attrs(old.attributes).lhs(self.n).rhs(self.n)
        self.check(chain, "arith.cmpi sge")

    def test_view_class(self):
        views = import_from_bindings("dialects.scf")
        loop = self.loop().region(bk.entry_block).build()
        self.assertIsInstance(loop, views.ForOp)
        self.assertEqual(loop.induction_variable.type, self.n.type)

    def test_failed_inference(self):
        chain = vector.shuffle().v1(self.x).v2(self.x).mask([0])
        self.refused(bk.BuildError, "vector.shuffle: ", chain.try_build)

    def test_tracebacks(self):
        if not hasattr(ir, "loc_tracebacks"):
            self.skipTest("these bindings make no locations of the stack")
        with ir.loc_tracebacks():
            op = arith.constant().index(1).build()
            line = inspect.currentframe().f_lineno - 1
        self.assertRegex(str(op.location), rf'^[^"]*"[^"]*"\("{__file__}":{line}:')


@in_child
class Drift(Fixture):
    def test_changed_classes(self):
        """Stands in for newer bindings, wherever the builders are of their version."""
        views = import_from_bindings("dialects._memref_ops_gen")
        del views.AllocaOp.alignment
        views.CopyOp._ODS_OPERAND_SEGMENTS = [1, -1]
        chain = memref.alloca(memref=self.buffer.type)
        text = rf"'alignment': .* no such attribute.* MLIR {MLIR_VERSION}"
        self.assertRaisesRegex(bk.UnknownOpError, text, chain.alignment(8).build)
        self.check(chain, "memref.alloca")
        copy = memref.copy(source=self.buffer, target=self.buffer)
        self.refused(bk.UnknownOpError, "the op has other operands", copy.build)

    def test_changed_attributes_and_operands(self):
        if not IS_JAX or MLIR_VERSION != 22:
            self.skipTest("it needs builders of MLIR 22, and newer bindings")
        rcp = nvgpu.rcp(in_=self.value("vector<4x4xf32>"))
        function = llvm.func(sym_name="f", function_type=parse("!llvm.func<void ()>"))
        function = function.body(bk.no_blocks)
        for chain, text in [
            (
                rcp.ftz(),
                r"attribute 'ftz': .*\(jaxlib 0.*\) it is a BoolAttr, .* MLIR 22",
            ),
            (function.no_nans_fp_math(True), "'no_nans_fp_math': .* no such attribute"),
            (nvvm.barrier(), "nvvm.barrier: .* other operands"),
        ]:
            self.assertRaisesRegex(bk.UnknownOpError, text, chain.build)
        self.assertEqual(function.build().attributes["sym_name"].value, "f")

    def test_enum_goes_by_name(self):
        renumbered = enum.IntEnum("CmpIPredicate", {"sge": 0})
        self.check(arith.cmpi(lhs=self.x, rhs=self.x, predicate=renumbered.sge), "sge")

    def test_bound_from_a_loop_index(self):
        self.need("affine")
        maps = []

        def body(i):
            parts = affine.delinearize_index(linear_index=i)
            set_basis = parts.basis if MLIR_VERSION < 20 else parts.mixed_basis
            parts = set_basis([self.n, self.n])
            bound = parts.result_types([self.n.type] * 2).build().results[0]
            inner = affine.for_(lower_bound=0, upper_bound=bound, region=lambda: None)
            maps.append(str(inner.build().attributes["upperBoundMap"]))

        affine.for_(lower_bound=0, upper_bound=8, region=body).build()
        self.assertEqual(maps, ["affine_map<(d0) -> (d0)>"])


@in_child
class NumPy(Fixture):
    def test_scalars(self):
        self.check(arith.constant().index(np.int32(3)), "constant 3 : index")
        self.check(arith.constant().floating(parse("f32"), np.float16(1.5)), "1.5")
        load = memref.load().memref(self.buffer).indices([np.int64(1), self.n])
        self.check(load.nontemporal(np.bool_(True)), "nontemporal = true")

    def test_a_bool_is_no_number(self):
        action = lambda: arith.constant().index(np.bool_(True))  # noqa: E731
        self.refused(bk.WrongKindError, "expected", action)

    def test_array_as_list(self):
        chain = tensor.empty().element_type(parse("f32")).mixed_sizes(np.array([2, 3]))
        self.check(chain, "tensor<2x3xf32>")

    def test_array_as_constant(self):
        matrix = np.arange(6, dtype=np.int16).reshape(2, 3).T
        text = "dense<[[0, 3], [1, 4], [2, 5]]> : tensor<3x2xi16>"
        self.check(arith.constant().value(matrix), text)
        self.check(arith.constant().value(np.array([True, False])), "[true, false]")

    def test_other_element_types(self):
        self.check(
            arith.constant(value=np.array([1 + 2j, 3j], np.complex64)),
            "[(1.000000e+00,2.000000e+00), (0.000000e+00,3.000000e+00)]> : tensor<2xcomplex<f32>>",
        )
        self.check(arith.constant(value=np.arange(2, dtype=">i2")), "[0, 1]")
        self.check(arith.constant(value=np.arange(2).view(np.recarray)), "[0, 1]")
        masked = np.ma.array([1, 2], mask=[False, True])
        self.refused(bk.BuildError, "masked", lambda: arith.constant(value=masked))

    def test_types_of_ml_dtypes(self):
        for name, text in [
            ("bfloat16", "bf16"),
            ("float8_e4m3fn", "f8E4M3FN"),
            ("int4", "i4"),
        ]:
            kind = getattr(ml_dtypes, name)
            for value, spelled in [
                (kind(-2), f"-2{'' if text == 'i4' else '.0'} : {text}"),
                (
                    np.array([-2, 3], kind),
                    f"dense<{[-2, 3] if text == 'i4' else [-2.0, 3.0]}> : tensor<2x{text}>",
                ),
            ]:
                op = arith.constant(value=value).try_build()
                self.assertEqual(op.attributes["value"], ir.Attribute.parse(spelled))

    def test_is_not_imported(self):
        script = (
            "import sys, builderkit._bindings; sys.modules['numpy'] = None; "
            "import builderkit.dialects.arith as arith; print(arith.addi())"
        )
        output = subprocess.check_output(
            [sys.executable, "-Wignore", "-c", script], text=True
        )
        self.assertIn("arith.addi builder", output)


class FindingOnesWay(Fixture):
    def test_help(self):
        text = " ".join(pydoc.plain(pydoc.render_doc(scf.for_)).split())
        self.assertRegex(text, r"lower_bound\S* required .*init_args\S* optional ")

    def test_repr(self):
        chain = arith.addi().rhs(self.x)
        self.assertEqual(repr(chain), "<arith.addi builder; set: rhs; missing: lhs>")
        chain.lhs(self.x).build()

    def test_error_has_setter_and_location(self):
        loc = ir.Location.file("input", 4, 2)
        with self.assertRaises(bk.WrongKindError) as caught:
            tensor.empty(loc=loc).mixed_sizes(["four"])
        self.assertEqual(caught.exception.setter, "mixed_sizes")
        self.assertEqual(caught.exception.location, loc)
        self.assertIn('in .mixed_sizes(), at loc("input":4:2)', str(caught.exception))

    def test_integer_as_float(self):
        self.check(arith.constant().floating(parse("f32"), 0), "0.000000e+00 : f32")

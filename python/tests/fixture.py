# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A function with arguments of many types, in which tests build ops."""

import os
import re
import subprocess
import sys
import unittest
from contextlib import ExitStack, contextmanager

import builderkit as bk
from builderkit._bindings import PACKAGE, ir
from builderkit.dialects import builtin, scf

IS_JAX = PACKAGE.startswith("jaxlib")
parse = ir.Type.parse


def make_context():
    """A plain context of JAX's bindings has no dialects."""
    if IS_JAX:
        from jax.interpreters.mlir import make_ir_context

        return make_ir_context()
    return ir.Context()


class LacksDialect(unittest.SkipTest):
    """The bindings do not have a dialect that a test needs."""


@contextmanager
def known_dialects_only():
    try:
        yield
    except (bk.UnknownOpError, ir.MLIRError) as error:
        pattern = r"do not register the dialect|do not know #|unregistered dialect|Dialect `\w+' not found"
        if re.search(pattern, str(error)):
            raise LacksDialect(str(error)) from None
        raise


def in_child(cases):
    """Runs a class of tests in a process of its own, since they could crash."""
    if os.environ.get("BUILDERKIT_IN_CHILD"):
        return cases
    name = f"{cases.__module__}.{cases.__name__}"

    def test_cases(self):
        done = subprocess.run(
            [sys.executable, "-X", "faulthandler", "-m", "unittest", name],
            capture_output=True,
            text=True,
            cwd=os.path.dirname(__file__),
            # Freed memory is overwritten, so that a use of it shows.
            env=os.environ | {"BUILDERKIT_IN_CHILD": "1", "MALLOC_PERTURB_": "85"},
            check=False,
        )
        self.assertEqual(done.returncode, 0, done.stderr[-3000:])
        self.assertRegex(done.stderr, r"Ran [1-9]\d* tests")
        if "skipped" in done.stderr:
            self.skipTest("the other cases pass, but these bindings cannot run one")

    return type(cases.__name__, (unittest.TestCase,), {"test_cases": test_cases})


class Fixture(unittest.TestCase):
    def setUp(self):
        stack = ExitStack()
        self.addCleanup(stack.close)
        stack.enter_context(make_context())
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

    def need(self, dialect):
        try:
            ir.Context.current.get_dialect_descriptor(dialect)
        except ValueError:
            self.skipTest(f"these bindings have no {dialect}")

    def check(self, chain, text):
        op = chain.try_build()
        self.assertIn(text, " ".join(op.get_asm(use_local_scope=True).split()))
        return op

    def refused(self, error, text, action):
        before = str(self.module)
        with self.assertRaisesRegex(error, re.escape(text)):
            action()
        self.assertEqual(str(self.module), before)

    def value(self, text):
        cast = builtin.unrealized_conversion_cast().inputs([]).outputs(parse(text))
        return cast.build().result

    def expect_refused(self, chain, text):
        self.refused(bk.BuildError, text, chain.try_build)

    def loop(self):
        return scf.for_().lower_bound(self.n).upper_bound(self.n).step(self.n)

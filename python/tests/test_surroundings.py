# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What a chain needs around it, and what an import loads."""

import subprocess
import sys
import unittest

import builderkit as bk
from builderkit._bindings import ir
from builderkit.dialects import (
    arith,
    scf,
)
from fixture import make_context


class Surroundings(unittest.TestCase):
    def test_no_context(self):
        with self.assertRaisesRegex(
            bk.NoContextError, "scf.yield: there is no location"
        ):
            scf.yield_().build()

    def test_explicit_location_is_enough(self):
        loc = ir.Location.file("input", 1, 2, make_context())
        op = arith.constant(loc=loc).index(3).build()
        self.assertEqual(op.location, loc)

    def test_one_dialect_loads_no_other(self):
        script = "import sys, builderkit.dialects.scf; print([m for m in sys.modules if 'builderkit.dialects.' in m or 'mlir.dialects.' in m])"
        output = subprocess.check_output([sys.executable, "-c", script], text=True)
        self.assertEqual(output.strip(), "['builderkit.dialects.scf']")

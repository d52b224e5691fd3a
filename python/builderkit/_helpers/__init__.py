# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The functions that hooks call. Each matches the C++ one of its name."""

from builderkit._helpers import assumptions as assumptions
from builderkit._helpers import dialects as dialects
from builderkit._helpers import general as general
from builderkit._helpers import members as members
from builderkit._helpers import shapes as shapes
from builderkit._helpers import stablehlo as stablehlo
from builderkit._helpers import structured as structured
from builderkit._helpers import vectors as vectors

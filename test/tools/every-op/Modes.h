//===- Modes.h - The tests that cover every op ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_TOOLS_EVERY_OP_MODES_H
#define BUILDERKIT_TEST_TOOLS_EVERY_OP_MODES_H

#include "Support/OpTester.h"

namespace mlir::builderkit::test {

/// Rebuilds each op of each file by `route`, and compares the generic IR. With
/// `skipsInvalid`, a file that this MLIR does not parse is only counted.
bool roundTrip(MLIRContext &context, ArrayRef<std::string> files, Route route,
               bool skipsInvalid);

/// Builds each op from distinct made-up values, and reads them back. The file
/// `samples` has one attribute on each line, to draw from.
bool buildFromSeed(MLIRContext &context, unsigned seed, StringRef samples);

} // namespace mlir::builderkit::test

#endif // BUILDERKIT_TEST_TOOLS_EVERY_OP_MODES_H

//===- Trials.h - How tryBuild scales ---------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_BENCHMARKS_TRIALS_H
#define BUILDERKIT_BENCHMARKS_TRIALS_H

#include "Ways.h"

namespace mlir::builderkit::benchmarks {

/// Under callgrind, dumps the instructions of `size` calls of `tryBuild` in
/// each of several shapes of function.
void countTrials(Fixture &fixture, unsigned size);

} // namespace mlir::builderkit::benchmarks

#endif // BUILDERKIT_BENCHMARKS_TRIALS_H

//===- Steps.h - Applying one step of a recipe ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_STEPS_H
#define BUILDERKIT_LIB_TABLEGEN_READER_STEPS_H

#include "Reader.h"
#include "Records.h"
#include "StepKind.h"
#include "llvm/Support/GlobPattern.h"

namespace mlir::builderkit::tblgen {

/// One step of a recipe, ready to be applied to an op.
struct Step {
  const Record *recipe;
  const Record *def;
  StepKind kind;
  /// The field that it names, or a glob of fields.
  std::string target;
  /// Whether it is one of BuilderKit's own, written for another MLIR maybe.
  bool isUpstream;
};

struct StepResult {
  /// Why the step does not fit the op; empty if it does.
  std::string cause;
  /// Whether it fits, but has a hook that the language cannot run.
  bool isLeftOut = false;
};

/// Applies `step` to `op`. If that is not possible, `op` keeps its fields and
/// rules.
StepResult applyStep(const Step &step, Op &op, HookFilter canRun);

/// A bad pattern is a fatal error at `recipe`. The result refers to `text`.
llvm::GlobPattern parsePattern(const Record *recipe, StringRef text);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_STEPS_H

//===- Edits.h - From a call's text to that of its chain --------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_EDITS_H
#define BUILDERKIT_LIB_TIDY_EDITS_H

#include "Plan.h"

namespace mlir::builderkit::tidy {

/// The edits that turn `call` into the chain of `plan`. They change only the
/// text between the arguments, so that a call inside an argument can be
/// rewritten in the same run. `scope` is the name for `mlir::builderkit`, and
/// `starter` that of the function in it that starts the chain.
llvm::Expected<std::vector<clang::FixItHint>>
makeEdits(const CreationCall &call, const Plan &plan, StringRef scope,
          StringRef starter, clang::ASTContext &context);

/// The reason to leave a call alone whose text is not all in the file.
inline llvm::Error skipMacro() {
  return skip("a macro or a directive spells part of it");
}

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_EDITS_H

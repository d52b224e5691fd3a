//===- InsertionPoint.h - Where a rewriter is known to stand ----*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_INSERTIONPOINT_H
#define BUILDERKIT_LIB_TIDY_INSERTIONPOINT_H

#include "CreationCall.h"

namespace mlir::builderkit::tidy {

/// Whether the rewriter of a `replaceOpWithNewOp` is known to stand right
/// before the old op, so that `bk::replace` creates the new one in the same
/// place. That holds in a pattern for its own op, until anything may have moved
/// the rewriter.
bool standsAtOldOp(const CreationCall &call, clang::ASTContext &context);

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_INSERTIONPOINT_H

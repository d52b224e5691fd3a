//===- Gain.h - Which calls are worth a chain -------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_GAIN_H
#define BUILDERKIT_LIB_TIDY_GAIN_H

#include "CreationCall.h"

namespace mlir::builderkit::tidy {

/// Whether a reader gains from the names of the arguments: the call has a
/// placeholder or a `/*name=*/` comment, or four or more arguments of which two
/// neighbors could be swapped and still compile.
bool gainsFromNames(const CreationCall &call, const clang::ASTContext &context);

/// Whether an argument is or holds a lambda of several lines, which a chain
/// would move to the right.
bool hasLongLambda(const CreationCall &call, const clang::ASTContext &context);

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_GAIN_H

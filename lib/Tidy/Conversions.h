//===- Conversions.h - What a chain makes of an argument --------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_CONVERSIONS_H
#define BUILDERKIT_LIB_TIDY_CONVERSIONS_H

#include "Plan.h"

namespace mlir::builderkit::tidy {

/// Whether a chain takes `written` for a `parameter`, and makes of it what the
/// native call does. Braces must be a list.
bool convertsAlike(const clang::Expr &written, clang::QualType parameter,
                   const clang::ASTContext &context);

/// The integer type to which the native call converts an argument, if a chain
/// needs a cast to get the same number; else null. `isSignless` says that the
/// chain takes both signs for the parameter's width.
clang::QualType findCast(const Argument &argument, bool isSignless);

/// The call of `setter` with the whole argument, and with that cast.
SetterCall passWhole(const Argument &argument, StringRef setter,
                     bool isSignless = false);

/// Whether the argument is a constant that has no address where it stands, such
/// as one that its lambda does not capture. A setter takes a reference.
bool lacksAddress(const clang::Expr &written);

/// The reason to leave a call alone for an argument that a chain does not take.
llvm::Error refuseConversion(const Argument &argument);

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_CONVERSIONS_H

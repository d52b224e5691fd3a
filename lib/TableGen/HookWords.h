//===- HookWords.h - What a hook gives, in words ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_HOOKWORDS_H
#define BUILDERKIT_LIB_TABLEGEN_HOOKWORDS_H

#include "Model.h"

namespace mlir::builderkit::tblgen {

/// What `hook` gives for `field`, as a phrase in Markdown. The helpers of
/// RecipeHelpers.h have words of their own. Of any other hook, the phrase tells
/// the fields that it reads.
std::string describeHook(const Op &op, const Hook &hook, const Field &field);

/// The same for the block arguments of a region: a phrase for each argument or
/// group of them, in order.
std::vector<std::string> describeBlockArguments(const Op &op, const Hook &hook);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_HOOKWORDS_H

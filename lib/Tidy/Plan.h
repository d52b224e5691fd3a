//===- Plan.h - The chain that stands for a call ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_PLAN_H
#define BUILDERKIT_LIB_TIDY_PLAN_H

#include "CreationCall.h"

namespace mlir::builderkit::tidy {

/// A chain that creates the same op as a native call.
struct Plan {
  bool isCustom = false;
  /// The setter for each argument; empty for one that is dropped.
  SmallVector<std::string> setters;
  /// The type that an argument is cast to, by its position, if it needs a cast.
  llvm::SmallDenseMap<size_t, std::string> casts;
  /// The setters of the regions, which get no blocks.
  SmallVector<std::string> regions;
};

/// An error whose message is the reason to leave a call alone.
inline llvm::Error skip(const Twine &reason) {
  return llvm::createStringError(reason);
}

/// For a call of a generated overload, which may be the generic one.
llvm::Expected<Plan> planFields(const CreationCall &call, const OpEntry &op,
                                bool isGeneric);

/// For a call of the op's `OpBuilder<>` with the number `builder`.
llvm::Expected<Plan> planCustom(const CreationCall &call, const OpEntry &op,
                                size_t builder);

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_PLAN_H

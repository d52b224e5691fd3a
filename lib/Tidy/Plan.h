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

/// The call of one setter.
struct SetterCall {
  /// Empty if the argument is dropped.
  std::string name;
  /// The part of the argument that stays. That is nothing if the range is
  /// invalid.
  clang::SourceRange kept = {};
  /// The type that it is cast to, if it needs a cast.
  std::string cast = {};
  /// What stands for the argument if nothing of it stays.
  StringRef text = {};
};

/// A chain that creates the same op as a native call.
struct Plan {
  bool isCustom = false;
  /// Whether it starts with `bk::replace`.
  bool startsAtOldOp = false;
  /// Whether the op is sure to have exactly one result.
  bool hasOneResult = false;
  /// One for each argument.
  SmallVector<SetterCall> setters;
  /// The calls for the defaults that the native call stores.
  std::string defaults;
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

/// For the `get` of an attribute or a type.
llvm::Expected<Plan> planGetter(const CreationCall &call, const OpEntry &entry);

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_PLAN_H

//===- ErrorSink.h - What has gone wrong in a chain -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_ERRORSINK_H
#define BUILDERKIT_DETAIL_ERRORSINK_H

#include "BuilderKit/Detail/Arena.h"
#include "BuilderKit/Detail/OpInfo.h"

namespace mlir::builderkit::detail {

/// Collects what goes wrong in one chain, since only its finisher can report
/// it.
///
/// A rejection is a cause whose field is not yet known. It is pending until the
/// next field is stored, and then spoils only that field's slot, which a later
/// setter may fill again. A failure is a whole message, and is final. The first
/// of each is kept.
class ErrorSink {
public:
  ErrorSink(const OpInfo &info, Arena &arena) : info(info), arena(arena) {}

  void reject(const Twine &cause) noexcept;
  bool hasRejection() const { return rejection != nullptr; }
  const char *takeRejection() { return std::exchange(rejection, nullptr); }

  /// These put the op, and the field, before `cause`. They return false.
  bool fail(const Twine &cause) noexcept;
  bool fail(unsigned field, const Twine &cause) noexcept;
  const char *getFailure() const { return failure; }
  const char *takeFailure() { return std::exchange(failure, nullptr); }

  /// Turns a pending rejection into a failure of a field or a setter.
  bool checkRejection(unsigned field) noexcept {
    return !rejection || fail(field, takeRejection());
  }
  bool checkRejection(StringRef setter) noexcept {
    return !rejection || fail(setter + ": " + takeRejection());
  }

  /// Whether nothing has happened that could keep the op from being created.
  /// If something has, `State::check` looks at every slot.
  bool isSound() const { return !needsReview; }
  void requestReview() { needsReview = true; }
  /// Returns whether the chain is sound again.
  bool endReview() {
    needsReview = failure != nullptr;
    return !needsReview;
  }

private:
  const OpInfo &info;
  Arena &arena;
  const char *rejection = nullptr;
  const char *failure = nullptr;
  bool needsReview = false;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_ERRORSINK_H

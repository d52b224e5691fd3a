//===- AttrsAndTypes.cpp - Finish an attribute or a type ------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Chain/ErrorCapture.h"
#include "BuilderKit/Detail/AttrOrTypeChain.h"

#include <memory>

using namespace mlir;
using namespace mlir::builderkit::detail;

namespace {
struct ReleaseState {
  void operator()(State *state) const { State::release(state); }
};
} // namespace

/// Gives null if the chain has failed, or `get` has called `emitError`.
LLVM_ATTRIBUTE_ALWAYS_INLINE static const void *
makeAttrOrType(State &state, EmitErrorFn emitError) {
  const auto &info = static_cast<const AttrOrTypeInfo &>(state.getInfo());
  // This comes first, since a setter may have been rejected for the same cause.
  if (LLVM_UNLIKELY(!info.isIn(state.getContext())))
    state.expectRegistered();
  return state.check() ? info.make(state, emitError) : nullptr;
}

static constexpr StringRef gaveNull = "its get() has returned null";

const void *builderkit::detail::buildAttrOrType(State *state) {
  std::unique_ptr<State, ReleaseState> owner(state);
  // The program ends once the verifier complains, so only that pays for this.
  ErrorCapture *capture = nullptr;
  if (const void *made = makeAttrOrType(*state, [&] {
        capture = state->arena.make<ErrorCapture>(state->getContext());
        return emitError(state->getLoc());
      }))
    return made;
  state->errors.fail(capture ? StringRef(capture->message) : gaveNull);
  reportFailure(*state);
}

const void *builderkit::detail::tryBuildAttrOrType(State *state,
                                                   EmitErrorFn emitError) {
  std::unique_ptr<State, ReleaseState> owner(state);
  bool hasReported = false;
  if (const void *made = makeAttrOrType(*state, [&] {
        hasReported = true;
        return emitError() << state->getInfo().name << ": ";
      }))
    return made;
  if (!hasReported) {
    state->errors.fail(gaveNull);
    emitError() << Twine(state->errors.getFailure());
  }
  return nullptr;
}

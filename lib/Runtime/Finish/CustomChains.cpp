//===- CustomChains.cpp - The finishers of bk::custom ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/CustomChain.h"
#include "Replacing.h"
#include "llvm/ADT/SmallString.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

StringRef named::saveText(State &state, const Twine &text) noexcept {
  SmallString<64> buffer;
  StringRef whole = text.toStringRef(buffer);
  auto [data, size] = collect<char>(state, whole.begin(), whole.size(),
                                    [](char c) { return c; });
  return {size ? data : "", size};
}

void named::reportMisfit(State &state, const char *name) noexcept {
  state.errors.fail(Twine("parameter '") + name +
                    "': the number does not fit in its type");
  reportFailure(state);
}

void named::reportNullValue(State &state, const char *name) noexcept {
  state.errors.fail(Twine("parameter '") + name +
                    "': an element is null; a 0 is no constant here");
  reportFailure(state);
}

/// Runs `make`, which gives the op or the values that it has folded to.
template <class Make>
static auto finish(State &state, Make make) {
  Owner owner(state);
  if (state.errors.getFailure())
    reportFailure(state);
  moveToReplaced(state);
  std::optional<builderkit::Rewriting> guard;
  if (RewriterBase *rewriter = state.getRewriter())
    guard.emplace(*rewriter);
  auto made = make();
  if (getReplaced(state)) {
    if constexpr (std::is_pointer_v<decltype(made)>)
      canReplace(state, made->getNumResults());
    else
      canReplace(state, made.size());
    if (state.errors.getFailure())
      reportFailure(state);
    finishReplacing(state, made);
  }
  return made;
}

Operation *named::build(State *state, FillFn fill) {
  return finish(*state, [&] {
    return state->getInfo().create(state->getBuilder(), *state, fill);
  });
}

void named::buildOrFold(State *state, FillFn fill, FoldFn fold,
                        SmallVectorImpl<Value> &results) {
  finish(*state, [&] {
    fold(*state, fill, results);
    return ValueRange(results);
  });
}

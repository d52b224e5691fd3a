//===- Custom.cpp - The finishers of bk::custom ---------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/CustomChain.h"
#include "Finishers.h"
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

namespace {

/// Owns a custom chain for as long as its finisher runs.
class Finishing {
public:
  explicit Finishing(State &state) : owner(state) {
    if (!createAsksNameOnlyToFail)
      state.expectRegistered();
    if (state.errors.getFailure())
      reportFailure(state);
    moveToReplaced(state);
    noteLookUp(&state);
  }
  Finishing(const Finishing &) = delete;
  Finishing &operator=(const Finishing &) = delete;
  ~Finishing() { noteLookUp(nullptr); }

private:
  Owner owner;
};

} // namespace

static void replaceIfAsked(State &state, Operation *op, ValueRange values) {
  if (!getReplaced(state))
    return;
  if (!canReplace(state, op ? op->getNumResults() : values.size()))
    reportFailure(state);
  finishReplacing(state, op, values);
}

Operation *named::build(State *state, FillFn fill) {
  Finishing finishing(*state);
  Operation *op = state->getInfo().create(state->getBuilder(), *state, fill);
  replaceIfAsked(*state, op, {});
  return op;
}

void named::buildOrFold(State *state, FillFn fill, FoldFn fold,
                        SmallVectorImpl<Value> &results) {
  Finishing finishing(*state);
  fold(*state, fill, results);
  replaceIfAsked(*state, nullptr, results);
}

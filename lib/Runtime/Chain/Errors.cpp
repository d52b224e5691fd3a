//===- Errors.cpp - Saying what is wrong with a builder -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Builder.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;

std::nullptr_t RecipeContext::reject(const Twine &cause) noexcept {
  static_cast<State &>(*this).errors.reject(cause);
  return nullptr;
}

void ErrorSink::reject(const Twine &cause) noexcept {
  if (!rejection)
    rejection = arena.save(cause);
  needsReview = true;
}

bool ErrorSink::fail(const Twine &cause) noexcept {
  if (!failure)
    failure = arena.save(info.name + ": " + cause);
  needsReview = true;
  return false;
}

bool ErrorSink::fail(unsigned field, const Twine &cause) noexcept {
  const FieldInfo &what = info.fields[field];
  return fail(getKindName(what.kind) + " '" + what.name + "': " + cause);
}

void builderkit::detail::rejectNullElement(State &state,
                                           size_t index) noexcept {
  state.reject("element " + Twine(index) + " is null");
}

void builderkit::detail::rejectOutOfRange(State &state, uint64_t bits,
                                          bool isSigned,
                                          unsigned width) noexcept {
  state.reject((isSigned ? std::to_string(static_cast<int64_t>(bits))
                         : std::to_string(bits)) +
               " does not fit in its " + Twine(width) + "-bit type");
}

void builderkit::detail::rejectNoCase(State &state, uint64_t number) noexcept {
  state.reject("the number " + Twine(number) + " is no value of its enum");
}

Yield builderkit::detail::rejectNullYield(State &state) noexcept {
  state.reject("its callback returned null");
  return {true, std::nullopt};
}

[[noreturn]] static void reportFatal(const Twine &message, SourceSite site) {
  if (!site.file)
    llvm::report_fatal_error(message);
  llvm::report_fatal_error(message + "; the chain is at " + site.file + ":" +
                           Twine(site.line));
}

void builderkit::detail::reportFailure(State &state) {
  if (state.getInfo().flags & IsAttrOrType)
    reportFatal(state.errors.getFailure(), state.site);
  reportFatal(
      llvm::formatv("{0} (at {1})", state.errors.getFailure(), state.getLoc()),
      state.site);
}

Value builderkit::detail::getOnlyResult(Operation *op,
                                        SourceSite site) noexcept {
  if (op->getNumResults() != 1)
    reportFatal(llvm::formatv("{0}: buildValue() returns the only result, but "
                              "the op has {1}; call build() (at {2})",
                              op->getName(), op->getNumResults(), op->getLoc()),
                site);
  return op->getResult(0);
}

void builderkit::detail::reportUseAfterMove(NoSite) noexcept {
  reportUseAfterMove(SourceSite());
}

void builderkit::detail::reportUseAfterMove(SourceSite site) noexcept {
  reportFatal("an op builder was used after std::move; each setter consumes "
              "its builder, so keep the one it returns",
              site);
}

void builderkit::detail::reportNullOp(const OpInfo &info, const char *starter,
                                      SourceSite site) noexcept {
  reportFatal(info.name + ": bk::" + starter + " was given a null op", site);
}

void builderkit::detail::reportNullSource(const OpInfo &info,
                                          SourceSite site) noexcept {
  reportFatal(info.name + ": bk::from was given null", site);
}

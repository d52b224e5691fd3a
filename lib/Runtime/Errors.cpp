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

static StringRef getKindName(FieldKind kind) {
  switch (kind) {
  case FieldKind::Operand:
    return "operand";
  case FieldKind::Result:
    return "result";
  case FieldKind::Attribute:
    return "attribute";
  case FieldKind::Property:
    return "property";
  case FieldKind::Successor:
    return "successor";
  case FieldKind::Region:
    return "region";
  case FieldKind::Input:
    return "field";
  }
  llvm_unreachable("unknown field kind");
}

std::nullptr_t RecipeContext::reject(const Twine &cause) noexcept {
  auto &state = static_cast<State &>(*this);
  if (!state.rejection)
    state.rejection = state.save(cause);
  state.needsReview = true;
  return nullptr;
}

bool State::fail(const Twine &cause) noexcept {
  if (!failure)
    failure = save(info->name + ": " + cause);
  needsReview = true;
  return false;
}

bool State::fail(unsigned field, const Twine &cause) noexcept {
  const FieldInfo &what = info->fields[field];
  return fail(getKindName(what.kind) + " '" + what.name + "': " + cause);
}

bool State::failType(unsigned field, const char *expected) noexcept {
  Type type = getTypeOf(field);
  if (!type)
    return fail(field, "it has no value, but another field is derived from it");
  return fail(field,
              llvm::formatv("expected {0}, but got '{1}'", expected, type));
}

bool State::failSource(unsigned field, unsigned source) noexcept {
  return fail(field, Twine("it has no value, and neither has '") +
                         info->fields[source].name + "' to derive it from");
}

bool State::expectNoHalf(unsigned values, unsigned constants) noexcept {
  return getSlot(values).size == 0 ||
         fail(constants, Twine("it is not set, but '") +
                             info->fields[values].name + "' has values");
}

static bool failUnregistered(State &state) {
  StringRef dialect = state.getInfo().name.split('.').first;
  if (state.getContext()->getLoadedDialect(dialect))
    return state.fail("the dialect '" + dialect +
                      "' is loaded but lacks this op; register the extension "
                      "that adds it with the context's DialectRegistry");
  return state.fail("the dialect '" + dialect +
                    "' is not loaded; call loadDialect<>() on the context or, "
                    "in a pass, list the dialect in dependentDialects "
                    "(getDependentDialects)");
}

bool State::review() noexcept {
  if (!isRegistered())
    return failUnregistered(*this);
  if (rejection)
    fail(rejection);
  for (unsigned field = 0; !failure && field != info->numFields; ++field) {
    const Slot &slot = getSlot(field);
    uint8_t flags = info->fields[field].flags;
    bool isDerived = (flags & Derived) && slot.origin != Origin::Copied;
    if (slot.content == Content::Invalid)
      fail(field, static_cast<const char *>(slot.data));
    else if (slot.content == Content::Empty && (flags & Needed) && !isDerived)
      fail(field, slot.origin == Origin::Named
                      ? "it is required, but is null"
                      : "it is required, but is not set");
  }
  needsReview = failure != nullptr;
  return !failure;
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

Yield builderkit::detail::rejectNullYield(State &state) noexcept {
  state.reject("its callback returned null");
  return {true, std::nullopt};
}

void builderkit::detail::reportUseAfterMove() noexcept {
  llvm::report_fatal_error(
      "an op builder was used after std::move; each setter "
      "consumes its builder, so keep the one it returns");
}

void builderkit::detail::reportNullOp(const OpInfo &info,
                                      const char *starter) noexcept {
  llvm::report_fatal_error(info.name + ": bk::" + starter +
                           " was given a null op");
}

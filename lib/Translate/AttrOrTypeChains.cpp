//===- AttrOrTypeChains.cpp - Setters of parameters -----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AttrOrTypeChains.h"

#include "../Runtime/Chain/ErrorCapture.h"
#include "PlainValues.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

namespace {
/// Writes one argument. Without `constants`, it only finds out if it can, so
/// that a chain which is given up leaves no unused constant behind.
class ArgumentPrinter final : public ParameterPrinter {
public:
  ArgumentPrinter(const ValueForm &form, Constants *constants)
      : form(form), constants(constants) {}

  void print(Attribute attr, WantedClass wanted, bool hasPlainForm) override {
    if (!constants)
      return;
    std::optional<std::string> plain =
        hasPlainForm ? spellPlain(attr, form, *constants) : std::nullopt;
    text += plain ? *plain : constants->getAs(attr, wanted);
  }
  void print(Type type, WantedClass wanted) override {
    text += constants ? constants->getAs(type, wanted) : "";
  }
  void print(AffineMap map) override {
    text += constants ? constants->get(map) : "";
  }
  void print(const APInt &number) override {
    std::optional<std::string> bits = integerLiteral(number, true);
    append(bits ? std::optional<std::string>(llvm::formatv(
                      "APInt({0}, {1})", number.getBitWidth(), *bits))
                : std::nullopt);
  }
  void print(const APFloat &number) override {
    const llvm::fltSemantics &format = number.getSemantics();
    bool isSingle = &format == &APFloat::IEEEsingle();
    std::optional<std::string> digits = floatLiteral(number);
    if (digits && (isSingle || &format == &APFloat::IEEEdouble()))
      text += "APFloat(" + *digits + (isSingle ? "F)" : ")");
    else
      giveUp();
  }
  void printString(StringRef bytes) override { text += stringLiteral(bytes); }
  void printInteger(const APSInt &number) override {
    if (number.isSigned())
      text += integerLiteral(number.getSExtValue());
    else
      append(integerLiteral(number, /*isUnsigned=*/true));
  }
  void printDouble(double number) override {
    append(floatLiteral(APFloat(number)));
  }
  void printCase(uint64_t number) override {
    append(spellEnum(number, *form.enumDef));
  }
  void printCode(StringRef code) override { text += code; }
  void giveUp() override { hasGivenUp = true; }

  std::string text;
  bool hasGivenUp = false;

private:
  void append(const std::optional<std::string> &code) {
    code ? printCode(*code) : giveUp();
  }

  const ValueForm &form;
  Constants *constants;
};
} // namespace

std::optional<std::string>
builderkit::detail::spellSetters(MLIRContext *context, const void *source,
                                 const CatalogAttrOrType &entry,
                                 const OpSyntax &syntax, Constants &constants) {
  const AttrOrTypeInfo &info = *entry.info;
  auto copy = [&]() -> State & {
    State &state = *State::acquire(context, info);
    entry.copy(state, source);
    return state;
  };
  llvm::SmallBitVector omitted(info.numFields);
  auto givesSource = [&] {
    State &state = copy();
    for (unsigned field : omitted.set_bits())
      state.slots[field] = {};
    ErrorCapture silence(context);
    return source == tryBuildAttrOrType(&state, [&] {
             return emitError(UnknownLoc::get(context));
           });
  };
  if (!givesSource())
    return std::nullopt;

  State &state = copy();
  Owner owner(state);
  for (unsigned field = 0; field != info.numFields; ++field) {
    if (info.fields[field].flags & Needed)
      continue;
    omitted.set(field);
    omitted[field] = givesSource();
  }
  std::string setters;
  for (Constants *target : {static_cast<Constants *>(nullptr), &constants}) {
    setters.clear();
    for (auto [field, what] : llvm::enumerate(syntax.fields)) {
      if (omitted[field])
        continue;
      ArgumentPrinter printer(what.form, target);
      entry.printers[field](printer, state, field);
      if (printer.hasGivenUp)
        return std::nullopt;
      setters += "." + what.setter + "(" + printer.text + ")";
    }
  }
  return setters;
}

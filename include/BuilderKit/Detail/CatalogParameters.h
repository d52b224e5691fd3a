//===- CatalogParameters.h - Parameters for a translator --------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Only C++ knows the types of parameters. So a catalog has a function for each,
// which takes its value apart for the translator.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_CATALOGPARAMETERS_H
#define BUILDERKIT_DETAIL_CATALOGPARAMETERS_H

#include "BuilderKit/Detail/AttrOrTypeChain.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/Support/TypeName.h"

#include <array>

namespace mlir::builderkit::detail {

/// The C++ class that a setter takes.
struct WantedClass {
  StringRef name;
  /// Whether the class with this ID is known to convert to it.
  bool (*takes)(TypeID);
};

/// Writes the argument of a setter. This is an interface so that the
/// precompiled builders, which hold the catalog, need not link the translator.
class ParameterPrinter {
public:
  /// `hasPlainForm` tells if it is of the class of the parameter's kind.
  virtual void print(Attribute attr, WantedClass wanted, bool hasPlainForm) = 0;
  virtual void print(Type type, WantedClass wanted) = 0;
  virtual void print(AffineMap map) = 0;
  virtual void print(const APInt &number) = 0;
  virtual void print(const APFloat &number) = 0;
  virtual void printString(StringRef text) = 0;
  virtual void printInteger(const APSInt &number) = 0;
  virtual void printDouble(double number) = 0;
  virtual void printCase(uint64_t number) = 0;
  virtual void printCode(StringRef code) = 0;
  /// No argument gives this value.
  virtual void giveUp() = 0;

protected:
  ~ParameterPrinter() = default;
};

using PrintParameterFn = void (*)(ParameterPrinter &, const State &, unsigned);

/// One attribute or type that has a builder.
struct CatalogAttrOrType {
  const AttrOrTypeInfo *info;
  /// Fills the state as `bk::from` does, from an opaque pointer.
  void (*copy)(State &, const void *);
  /// For each parameter, prints its value in the state.
  const PrintParameterFn *printers;
  /// How its setters are spelled and what they take, in JSON.
  const char *syntax;
};

template <class Def>
void copyOpaque(State &state, const void *source) {
  SpecOf<Def>::Parameters::copyFields(state, fromOpaque<Def>(source));
}

/// The classes of one part of the catalog. Where one of them is the parameter
/// of another, the translated code needs no cast.
template <class... Defs>
struct Family {
  template <class T>
  static bool takes(TypeID id) {
    return ((std::is_base_of_v<T, Defs> && id == TypeID::get<Defs>()) || ...);
  }

  template <class Kind, class T>
  static void printValue(ParameterPrinter &printer, const T &value) {
    if (isNullHandle(value))
      return printer.giveUp();
    if constexpr (isOptional<T>) {
      value ? printValue<Kind>(printer, *value)
            : printer.printCode("std::nullopt");
    } else if constexpr (std::is_same_v<T, Location>) {
      printValue<Kind>(printer, LocationAttr(value));
    } else if constexpr (std::is_base_of_v<Attribute, T>) {
      printer.print(value, {llvm::getTypeName<T>(), takes<T>},
                    convertsTo<typename Kind::Storage, T> &&
                        isA<typename Kind::Storage>(value));
    } else if constexpr (std::is_base_of_v<Type, T>) {
      printer.print(value, {llvm::getTypeName<T>(), takes<T>});
    } else if constexpr (llvm::is_one_of<T, AffineMap, APInt, APFloat>::value) {
      printer.print(value);
    } else if constexpr (llvm::is_one_of<T, StringRef, std::string>::value) {
      printer.printString(value);
    } else if constexpr (std::is_same_v<T, bool>) {
      printer.printCode(value ? "true" : "false");
      // Raw bytes depend on the host, and the parser's text does not.
    } else if constexpr (isInteger<T> && !std::is_same_v<T, char>) {
      printer.printInteger(APSInt(APInt(64, static_cast<uint64_t>(value)),
                                  std::is_unsigned_v<T>));
    } else if constexpr (llvm::is_one_of<T, float, double>::value) {
      printer.printDouble(value);
    } else if constexpr (!std::is_base_of_v<AnyCase, CasesOf<Kind, T>>) {
      printer.printCase(static_cast<uint64_t>(value));
    } else if constexpr (isList<T>) {
      printer.printCode("{");
      for (size_t i = 0; i != value.size(); ++i) {
        printer.printCode(i ? ", " : "");
        printValue<Kind>(printer, value[i]);
      }
      printer.printCode("}");
    } else {
      printer.giveUp();
    }
  }

  template <class Arg>
  static void print(ParameterPrinter &printer, const State &state,
                    unsigned field) {
    printValue<typename Arg::Kind>(
        printer, readParameter<typename Arg::Value>(state, field));
  }

  template <class... Args>
  static constexpr std::array<PrintParameterFn, sizeof...(Args)> printers = {
      print<Args>...};
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_CATALOGPARAMETERS_H

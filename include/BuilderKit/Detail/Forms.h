//===- Forms.h - What setters take ------------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The generator reads these from ODS and from recipes. A catalog brings them to
// the translator, which writes arguments for the same setters.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_FORMS_H
#define BUILDERKIT_DETAIL_FORMS_H

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace mlir::builderkit::detail {

struct EnumDef {
  struct Case {
    std::string symbol;
    /// The spelling in IR.
    std::string keyword;
    uint64_t value;
  };

  std::string name;
  std::string cppType;
  bool isBitEnum = false;
  std::string separator;
  std::vector<Case> cases;
  /// The IR before and after the keyword; empty if an integer holds the enum.
  std::string prefix, suffix;
  /// The C++ class of that attribute; empty likewise.
  std::string attrClass;
};

/// The plain value from which an attribute can be made.
struct ValueForm {
  enum Kind {
    Class,
    Unit,
    Bool,
    Integer,
    AnyInteger,
    Float,
    String,
    Symbol,
    Type,
    AffineMap,
    IntegerSet,
    Enum,
    Custom,
    Array,
    Elements,
    DenseArray,
    Dictionary
  };
  enum Sign { Signless, Signed, Unsigned };

  Kind kind = Class;
  /// The attribute's C++ class.
  std::string storage;
  /// How the IR of a dialect's attribute starts: `#gpu<dim`.
  std::string dialect, mnemonic;
  /// The bits of a number; 0 for an index.
  unsigned width = 0;
  Sign sign = Signless;
  /// Whether the string is the visibility of a symbol.
  bool isVisibility = false;
  /// The C++ type of a custom value or of a dense array's element. For an
  /// integer, the class that its getter gives, if that is the dialect's own.
  std::string plainType;
  /// For a custom value, ODS's `constBuilderCall`.
  std::string builderCall;
  std::shared_ptr<const ValueForm> element;
  std::shared_ptr<const EnumDef> enumDef;
};

/// A list of values, and the array of constants that goes with it.
struct MixedList {
  std::string name;
  unsigned dynamicField;
  unsigned staticField;
  unsigned width;
};

/// What a recipe's setter makes of its arguments, so that the translator can
/// write it. See `Shortcut` in Recipe.td.
enum class ShortcutKind {
  Index,
  Integer,
  Float,
  Bound,
  IntegerOrSplat,
  FloatOrSplat,
  Zero,
  CString
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_FORMS_H

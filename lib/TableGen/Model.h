//===- Model.h - Ops as builders see them -----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Plain structs that hold what ODS and the recipes say about each op. The
// reader fills them, and every emitter works from them alone.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_MODEL_H
#define BUILDERKIT_LIB_TABLEGEN_MODEL_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mlir::builderkit::tblgen {

using llvm::ArrayRef;
using llvm::StringRef;

/// Fields are listed in the order of these kinds, and within a kind in ODS
/// order. An input is a field that only a recipe reads.
enum class FieldKind {
  Operand,
  Result,
  Attribute,
  Property,
  Successor,
  Region,
  Input
};

enum class Arity { One, Optional, List, NestedList };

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
  /// The C++ type of a custom value, or of a dense array's element.
  std::string plainType;
  /// For a custom value, ODS's `constBuilderCall`.
  std::string builderCall;
  std::shared_ptr<const ValueForm> element;
  std::shared_ptr<const EnumDef> enumDef;
};

/// An expression of a recipe, split at its placeholders.
struct Hook {
  struct Piece {
    enum Kind {
      Text,
      /// `$name`, or with a type class in `text`, `$name<Class>`.
      FieldValue,
      /// `$name?`
      FieldIsSet,
      /// A parameter of the recipe's setter, named by `text`.
      Parameter,
      /// `$_state` and its like, named by `text`.
      Special
    };
    Kind kind;
    std::string text;
    unsigned field = 0;
  };

  std::string source;
  std::vector<Piece> pieces;
};

/// What is known about the entry block of a region.
struct RegionRules {
  /// The types of its arguments, as a list of types and type ranges.
  std::optional<Hook> arguments;
  /// The terminator's op name, if a recipe gives one.
  std::string terminator;
  /// The same for a block that yields values, if that is another op.
  std::string valueTerminator;
  /// Whether a terminator without operands would be wrong.
  std::optional<Hook> needsYield;
};

struct Field {
  /// What an input holds.
  enum class Holds { Attribute, Type, Integers };

  bool isList() const {
    return arity == Arity::List || arity == Arity::NestedList;
  }
  bool holdsAttribute() const {
    return kind == FieldKind::Attribute ||
           (kind == FieldKind::Input && holds == Holds::Attribute);
  }
  bool holdsTypes() const {
    return kind == FieldKind::Result ||
           (kind == FieldKind::Input && holds == Holds::Type);
  }
  /// Whether a chain must set it, or the fields that it is derived from.
  bool isRequired() const {
    return !isOptional && (!isDerived || isConditional);
  }

  /// The name in ODS or the recipe; for an unnamed field, that of its setter.
  std::string name;
  FieldKind kind = FieldKind::Operand;
  Arity arity = Arity::One;
  Holds holds = Holds::Attribute;
  /// The names from which its setters are spelled, the main one first.
  std::vector<std::string> names;
  /// ODS's summary of its constraint.
  std::string constraint;
  /// What the native accessors have after `get`; empty if there are none.
  std::string accessor;
  /// Its place among the op's ODS arguments.
  unsigned position = 0;

  /// Whether the op can do without it.
  bool isOptional = false;
  /// Whether the finisher works it out when it is not set; if `isConditional`,
  /// only from other fields that may be missing too.
  bool isDerived = false;
  bool isConditional = false;
  /// Whether it follows from the other fields, so that it changes with them.
  bool isInferred = false;
  /// Whether it is a parameter of the builder's type.
  bool isTracked = false;
  /// Whether it is an attribute that ODS does not list.
  bool isAdded = false;
  /// Whether it is an operand that also takes an integer.
  bool takesConstant = false;
  /// The default in ODS, as C++, and whether creating the op stores it.
  std::string defaultValue;
  bool storesDefault = false;

  /// For an attribute; for a property, its nearest likeness.
  ValueForm form;
  /// For a property, its interface type.
  std::string propertyType;
  /// For a nested list, the attribute that holds the sizes of its groups.
  std::string sizesName;
  RegionRules region;
};

/// Something that the finisher does before it creates the op.
struct Rule {
  enum Kind {
    /// Fills a field that has no value.
    Default,
    /// Fills both halves of a mixed list, which `field` then numbers.
    MixedDefault,
    /// Creates the value for an operand that was given an integer.
    Constant,
    /// Rewrites a field if all of `needs` are set.
    Update,
    /// Fails with `text` unless the hook holds.
    Require,
    /// Drops the attribute `text` once a copied op has changed.
    DropCache
  };

  Kind kind = Default;
  unsigned field = 0;
  Hook hook;
  /// The fields without which the hook cannot run.
  std::vector<unsigned> needs;
  std::string text;
};

/// A list of values, and the array of constants that goes with it.
struct MixedList {
  std::string name;
  unsigned dynamicField;
  unsigned staticField;
  unsigned width;
};

/// A setter that a recipe adds.
struct CustomSetter {
  struct Parameter {
    std::string type, name;
  };
  struct Assignment {
    unsigned field;
    Hook hook;
  };

  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
  std::vector<Assignment> assignments;
};

/// One condition for finishing: some alternative must hold in all its terms.
struct Requirement {
  struct Term {
    unsigned field;
    bool isSet = true;
  };

  /// The fields that are missing if it does not hold.
  std::vector<unsigned> fields;
  std::vector<std::vector<Term>> alternatives;
};

/// Through what the op is created.
enum class Creation {
  /// The default builder that takes `Properties`.
  Properties,
  /// The default builder with a parameter per field.
  Fields,
  /// An `OperationState`, for want of a default builder.
  State
};

struct Op {
  /// The field that `name` is the name or an alias of.
  std::optional<unsigned> findField(StringRef name) const;
  std::vector<unsigned> getFields(FieldKind kind) const;
  /// The fields that the default builder with a parameter per field takes, in
  /// its order. A list of regions stands for their number.
  std::vector<unsigned> getBuilderParameters() const;
  /// Whether ODS gives it any attribute, segment sizes included.
  bool hasInherentAttributes() const;
  /// Whether `rule` fills a result, and so runs after the others.
  bool fillsResult(const Rule &rule) const {
    return rule.kind == Rule::Default &&
           fields[rule.field].kind == FieldKind::Result;
  }

  std::string name;
  std::string dialect;
  std::string dialectClass;
  /// Without the leading `::`; empty for the global namespace.
  std::string cppNamespace;
  std::string className;
  std::string summary;
  std::string description;

  std::vector<Field> fields;
  std::vector<Rule> rules;
  std::vector<MixedList> mixedLists;
  std::vector<CustomSetter> setters;
  std::vector<Requirement> requirements;
  /// The names of the fields that a recipe would add, but ODS uses otherwise.
  std::vector<std::string> displacedFields;

  /// The C++ class and the op name of its implicit terminator. The name is
  /// empty if that op is not defined in the same file.
  std::string terminatorClass, terminatorName;
  Creation creation = Creation::State;
  /// Whether the default builder with a parameter per field takes properties.
  bool passesProperties = true;
  bool usesProperties = true;
  bool hasOperandSegments = false;
  bool hasResultSegments = false;
  bool hasEqualOperandLists = false;
  bool hasEqualResultLists = false;
  /// Whether some result type comes from the op's own `inferReturnTypes`.
  bool infers = false;
  /// Whether ODS generates one that gives what the rules for the results do.
  bool hasTraitInference = false;
  bool hasResultsFromRegions = false;
  bool verifiesParent = false;
  bool verifiesAncestors = false;
  bool hasRecipe = false;
};

/// A class that looks like an op but has no builder, and what to use instead.
struct Refusal {
  std::string cppClass;
  std::string substitute;
  std::string message;
};

struct Model {
  std::vector<Op> ops;
  std::vector<Refusal> refusals;
  /// Headers that the recipes' hooks need.
  std::vector<std::string> includes;
};

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_MODEL_H

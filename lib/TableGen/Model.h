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

#include "BuilderKit/Detail/FieldKind.h"
#include "BuilderKit/Detail/Forms.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace mlir::builderkit::tblgen {

using llvm::ArrayRef;
using llvm::StringRef;

using detail::Arity;
using detail::EnumDef;
using detail::FieldKind;
using detail::getKindName;
using detail::MixedList;
using detail::ShortcutKind;
using detail::ValueForm;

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
      /// `$_state`, `$_builder`, `$_ctxt`, `$_loc` and `$_class`.
      State,
      Builder,
      Context,
      Loc,
      Class,
      /// `$_op` and `$_index`, in a step for regions.
      TheOp,
      Index,
      /// `$_value`, in a `ConstantOperand`.
      Constant
    };
    Kind kind;
    std::string text;
    unsigned field = 0;
  };

  /// Whether it names the field, for its value or to ask if it is set.
  bool reads(unsigned field) const;
  bool asksIfSet(unsigned field) const;

  std::string source;
  std::vector<Piece> pieces;
};

/// What is known about the entry block of a region.
struct RegionRules {
  /// The types of its arguments, as a list of types and type ranges.
  std::optional<Hook> arguments;
  /// What a recipe says that those arguments are, in order.
  std::vector<std::string> argumentWords;
  /// The terminator's op name, if a recipe gives one.
  std::string terminator;
  /// The same for a block that yields values, if that is another op.
  std::string valueTerminator;
  /// Whether a terminator without operands would be wrong.
  std::optional<Hook> needsYield;
};

/// An operand, result, attribute, property, successor or region of an op, an
/// input that a recipe adds, or a parameter of an attribute or a type.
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
  /// The names from which its setters are spelled, the main one first. A field
  /// without a name here has no setter.
  std::vector<std::string> names;
  /// ODS's summary of its constraint.
  std::string constraint;
  /// What the native accessors have after `get`; empty if there are none.
  std::string accessor;

  /// Whether the op can do without it.
  bool isOptional = false;
  /// Whether the finisher works it out when it is not set; if `isConditional`,
  /// only from other fields that may be missing too.
  bool isDerived = false;
  bool isConditional = false;
  /// Whether the op's inference, a type trait or a `Body` step fixes its value.
  /// See `Inferred` in OpInfo.h.
  bool isInferred = false;
  /// Whether the builder's type has a parameter that tells if it is set.
  bool isTracked = false;
  /// Whether it is an attribute that ODS does not list.
  bool isAdded = false;
  /// Whether ODS constrains it to the type `index`.
  bool isIndex = false;
  /// Whether it is an operand that also takes integers.
  bool takesConstant = false;
  /// The default in ODS, as C++, and whether creating the op stores it.
  std::string defaultValue;
  bool storesDefault = false;

  /// How an attribute is made from a plain value. For a property, this
  /// describes the attribute that stands for it in generic IR. For a parameter
  /// that is a list, it describes an element.
  ValueForm form;
  /// The interface type of a property, or the type of a parameter.
  std::string cppType;
  /// For a nested list, the attribute that holds the sizes of its groups.
  std::string sizesName;
  /// For an array, the list whose elements it describes by position.
  std::optional<unsigned> parallelTo;
  RegionRules region;
};

/// Something that the finisher does before it creates the op.
struct Rule {
  enum Kind {
    /// Fills a field that has no value.
    Default,
    /// Fills a field of a copy again, although a new chain must state it.
    Renew,
    /// Fills both halves of a mixed list, which `field` then numbers.
    MixedDefault,
    /// Creates the value for an operand that was given an integer.
    Constant,
    /// Rewrites a field if all of `needs` are set.
    Update,
    /// The same for a mixed list, which `field` then numbers.
    MixedUpdate,
    /// Fills an input from the fields of a whole op.
    ReadBack,
    /// Fails with `text` unless the hook holds.
    Require,
    /// The same, but only if the op is going to be verified.
    RequireToVerify,
    /// Drops the discardable attribute `text`.
    DropCache
  };

  /// Whether the hook or `needs` names the field `source`.
  bool reads(unsigned source) const;

  Kind kind = Default;
  unsigned field = 0;
  Hook hook;
  /// The fields without which the hook cannot run.
  std::vector<unsigned> needs;
  std::string text;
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
  std::optional<ShortcutKind> shortcut = std::nullopt;
};

/// One `OpBuilder<>` of an op's ODS.
struct NativeBuilder {
  struct Parameter {
    /// The type and the default are C++ for the scope of the op's class.
    std::string type, defaultValue;
    /// Its name in lowerCamelCase, and as ODS spells it; empty if it has none.
    std::string name, nativeName;
  };

  std::vector<Parameter> parameters;
  /// Why no chain can call it; empty if one can.
  std::string obstacle;
};

/// A condition that must hold before `build()` compiles. It holds if all the
/// terms of at least one alternative do. A term says that a field is set, or
/// that it is not.
struct Requirement {
  struct Term {
    unsigned field;
    bool isSet = true;
  };

  /// The fields that are missing if it does not hold.
  std::vector<unsigned> fields;
  std::vector<std::vector<Term>> alternatives;
};

/// What an attribute or a type has beside its fields.
struct AttrOrType {
  /// An argument of the `get` that the chain calls.
  struct Argument {
    unsigned field;
    /// The type that `get` takes, if that is not the parameter's own.
    std::string cppType;
    /// Whether only its position says that it is this parameter. The chain then
    /// checks that `get` has stored it unchanged.
    bool isChecked = false;
  };

  bool isType = false;
  std::vector<Argument> arguments;
  bool takesContext = true;
  bool hasGetChecked = false;
  /// The function that the chain calls since `getChecked` leaves it out, if
  /// any.
  StringRef verifier;
  bool hasAccessors = true;
  /// Why it has no chain; empty if it has one.
  std::string obstacle;
};

/// One op, as ODS, its traits and its recipes describe it. The reader has
/// checked it, so an emitter can rely on each index, and on the setters' names
/// being distinct. An attribute or a type is described as an op whose fields
/// are its parameters.
struct Op {
  /// The field that `name` is the name or an alias of.
  std::optional<unsigned> findField(StringRef name) const;
  std::vector<unsigned> getFields(FieldKind kind) const;
  /// Whether a flat list can be dealt out to the fields of `kind` in one way
  /// only.
  bool isSplittable(FieldKind kind) const;
  /// Whether ODS gives it any attribute, segment sizes included.
  bool hasInherentAttributes() const;
  /// Whether `rule` is the default of the field `index`.
  bool fills(const Rule &rule, unsigned index) const;
  /// Whether `rule` fills the field `index` in copies only.
  static bool renews(const Rule &rule, unsigned index) {
    return rule.kind == Rule::Renew && rule.field == index;
  }
  /// The fields that the default of the field `index` reads. Each half of a
  /// mixed list also has both halves among them. For a region, they are the
  /// inputs from which its block arguments follow.
  std::vector<unsigned> getSources(unsigned index) const;
  /// Whether the block arguments of the region `field` follow from what another
  /// region holds.
  bool argumentsFollowRegions(const Field &field) const;
  /// Whether `rule` fills a result, and so runs after the others.
  bool fillsResult(const Rule &rule) const {
    return (rule.kind == Rule::Default || rule.kind == Rule::Renew) &&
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
  std::vector<NativeBuilder> nativeBuilders;
  /// The fields that an upstream recipe tried to add, but whose names ODS uses
  /// for a field of another kind or class. Steps that name them are left out.
  std::vector<std::string> displacedFields;

  /// The C++ class and the op name of its implicit terminator. The name is
  /// empty if that op is not defined in the same file.
  std::string terminatorClass, terminatorName;
  bool usesProperties = true;
  bool hasOperandSegments = false;
  bool hasResultSegments = false;
  bool hasEqualOperandLists = false;
  bool hasEqualResultLists = false;
  /// Whether some result type comes from the op's own `inferReturnTypes`.
  bool infers = false;
  /// Whether ODS generates an `inferReturnTypes` from the traits, which gives
  /// the same types as the rules for the results.
  bool hasTraitInference = false;
  /// The hook of a `QuickResultTypes` that is no rule, since Python calls the
  /// inference. That takes the operands which the hook takes.
  std::optional<Hook> inferenceTwin;
  /// Whether a recipe step other than `QuickResultTypes` derives result types.
  /// They may then differ from what the op infers, if it infers any.
  bool hasResultRecipe = false;
  bool hasResultsFromRegions = false;
  bool verifiesParent = false;
  bool verifiesAncestors = false;
  /// OpInfo.h explains these two.
  bool traitsReadRegions = false;
  bool traitsReadResultLists = false;
  bool hasRecipe = false;
  /// Whether it has only hand-written builders, and no recipe tells what they
  /// do. A chain of its fields is then an error.
  bool lacksRecipe = false;
  std::optional<AttrOrType> attrOrType;
};

/// A class that looks like an op but has no builder, and what to use instead.
struct NoBuilder {
  std::string cppClass;
  std::string substitute;
  std::string message;
};

/// All that one run of the generator has read.
struct Model {
  std::vector<Op> ops;
  std::vector<Op> attrsAndTypes;
  std::vector<NoBuilder> noBuilders;
  /// The headers that the recipes' hooks need, and those with the builders of
  /// the upstream ops that the input includes.
  std::vector<std::string> includes;
};

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_MODEL_H

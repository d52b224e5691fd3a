//===- AttrOrTypeChain.h - Base of their builders ---------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The builder of an attribute or a type has the state, the typestate and the
// errors of an op's. Only its finishers differ: they call the class's `get`.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_ATTRORTYPECHAIN_H
#define BUILDERKIT_DETAIL_ATTRORTYPECHAIN_H

#include "BuilderKit/Builder.h"
#include "BuilderKit/Detail/ParameterArg.h"

namespace mlir::builderkit::detail {

/// The finishers. Each releases `state`, and returns an opaque pointer.
const void *buildAttrOrType(State *state);
const void *tryBuildAttrOrType(State *state, EmitErrorFn emitError);

/// A class's own `getFromOpaquePointer` does not compile if its base class has
/// a storage of its own.
template <class Def>
Def fromOpaque(const void *pointer) {
  using Base =
      std::conditional_t<std::is_base_of_v<Type, Def>, Type, Attribute>;
  return llvm::cast<Def>(Base::getFromOpaquePointer(pointer));
}

class AttrOrTypeOwner : public Owner {
public:
  AttrOrTypeOwner(State &state) : Owner(state) {}
};

/// What `Chain` is for an op. `States` tells, for each required parameter,
/// whether it is set.
template <template <class...> class Builder, class Def, class... States>
class AttrOrTypeChain : public AttrOrTypeOwner {
public:
  /// The builder with every parameter given, as `from` returns it.
  using Filled = Builder<Def, std::conditional_t<true, Preset, States>...>;

  /// Verifies the parameters, and makes the attribute or type. Bad input is a
  /// fatal error.
  auto build(Site site = here()) && {
    SpecOf<Def>::template require<States...>();
    return fromOpaque<Def>(buildAttrOrType(&consume(*this, site)));
  }

  /// The same, but bad input is an error through `emitError`.
  auto tryBuild(EmitErrorFn emitError, Site site = here()) && {
    SpecOf<Def>::template require<States...>();
    const void *made = tryBuildAttrOrType(&consume(*this, site), emitError);
    return made ? FailureOr<Def>(fromOpaque<Def>(made))
                : FailureOr<Def>(failure());
  }

  /// The same, but bad input is an error at `loc`.
  auto tryBuild(Location loc, Site site = here()) && {
    SpecOf<Def>::template require<States...>();
    const void *made = tryBuildAttrOrType(&consume(*this, site),
                                          [loc] { return emitError(loc); });
    return made ? FailureOr<Def>(fromOpaque<Def>(made))
                : FailureOr<Def>(failure());
  }

  template <class T = void>
  auto tryBuild() && {
    static_assert(never<T>, "an attribute or a type has no location; call "
                            "tryBuild(loc) or tryBuild(emitError)");
    return FailureOr<Def>(failure());
  }

  template <class Other, std::enable_if_t<isInstance<Builder, Other>, int> = 0>
  constexpr operator Other() && {
    refuseOtherState<Other>();
    return refused<Other>();
  }
};

//===----------------------------------------------------------------------===//
// What the generated functions call.
//===----------------------------------------------------------------------===//

template <class Def>
bool isLoaded(MLIRContext *context) {
  StorageUniquer &uniquer = std::is_base_of_v<Type, Def>
                                ? context->getTypeUniquer()
                                : context->getAttributeUniquer();
  return uniquer.isParametricStorageInitialized(TypeID::get<Def>());
}

template <class Def, size_t NumFields>
constexpr AttrOrTypeInfo describe(llvm::StringLiteral name,
                                  const FieldInfo (&fields)[NumFields],
                                  const void *(*make)(State &, EmitErrorFn)) {
  return {{name, TypeID::get<Def>, fields, NumFields, /*numOperands=*/0,
           /*numResults=*/0, /*firstSuccessor=*/0, /*numSuccessors=*/0,
           /*numRegions=*/0, IsAttrOrType, /*create=*/nullptr},
          std::string_view(name).substr(0, 8) == "builtin." ? nullptr
                                                            : isLoaded<Def>,
          make};
}

/// The value of a parameter that is null, zero or empty unless it is set.
template <class T>
T readOrBlank(const State &state, unsigned field) {
  // An empty slot holds zero bits, which is the blank value of these.
  if constexpr (std::is_base_of_v<Attribute, T> || std::is_base_of_v<Type, T> ||
                std::is_integral_v<T> || std::is_enum_v<T>)
    if constexpr (fitsInSlot<T>)
      return readParameter<T>(state, field);
  return state.slots.has(field) ? readParameter<T>(state, field) : T();
}

/// The implicit conversion of a default, which may be a brace list.
template <class T>
const T &convertTo(const T &value) {
  return value; // NOLINT(bugprone-return-const-ref-from-parameter)
}

/// Stores a default, or what an accessor gives. Null is a value like any other.
template <class T>
void fillParameter(State &state, unsigned field, const T &value) {
  putParameter(state, field, keep(state, value));
  state.errors.checkRejection(field);
}

inline std::nullptr_t failChanged(State &state, unsigned field) {
  state.errors.fail(field, "the class's builder has stored another value than "
                           "it was given; call its get() yourself");
  return nullptr;
}

inline bool lacksParameter(State &state, unsigned field) {
  return !state.slots.has(field) && state.errors.isSound();
}

/// Whether a copied parameter has the value that its default gives.
template <class T>
bool hasDefault(State &state, unsigned field, const T &value) {
  return !state.errors.takeRejection() &&
         readParameter<T>(state, field) == value;
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_ATTRORTYPECHAIN_H

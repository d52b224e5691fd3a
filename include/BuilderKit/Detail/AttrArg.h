//===- AttrArg.h - Attributes and properties as arguments -------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `AttrArg<Kind>` takes the attribute class of a field, or the plain value from
// which `Kind` (see AttrKinds.h) makes one.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_ATTRARG_H
#define BUILDERKIT_DETAIL_ATTRARG_H

#include "BuilderKit/Detail/State.h"
#include "BuilderKit/Detail/TypeTraits.h"

#include <initializer_list>
#include <memory>

namespace mlir::builderkit::detail {

template <class Kind>
class AttrArg {
  template <class T>
  static constexpr bool isStorage =
      std::is_base_of_v<Attribute, T> && convertsTo<T, typename Kind::Storage>;
  /// A bare `Attribute` could be the list as well as its element.
  template <class T>
  static constexpr bool isOneElement =
      Kind::takesOneElement && !std::is_same_v<T, Attribute> &&
      (!isRange<T> || std::is_convertible_v<const T &, StringRef>);

  template <class T>
  static constexpr bool takes() {
    if constexpr (isNull<T> || isStorage<T>)
      return true;
    else if constexpr (isOneElement<T>)
      return Kind::template takes<llvm::iterator_range<const T *>>;
    else
      return Kind::template takes<T>;
  }

public:
  using Element = typename Kind::Element;
  template <class T>
  static constexpr bool accepts = takes<Inner<T>>();

  /// `{}` is the empty list, or for another kind a null attribute.
  AttrArg(std::initializer_list<Element> elements)
      : arg(elements.begin()), size(elements.size()), convertFn(&fromBraces) {}
  template <class T, class = IfAccepted<AttrArg, T>>
  AttrArg(const T &value)
      : arg(std::addressof(value)), size(0), convertFn(&fromAny<T>) {}

  /// See the same in `ListArg`.
  AttrArg(const TypeRange &types)
      : arg(&types), size(0), convertFn(&fromAny<TypeRange>) {}

  Attribute convert(State &state) const { return convertFn(state, arg, size); }
  void store(State &state, unsigned field) const {
    state.setHandle(field, convert(state).getAsOpaquePointer());
  }

private:
  static Attribute fromBraces([[maybe_unused]] State &state,
                              [[maybe_unused]] const void *arg,
                              [[maybe_unused]] size_t size) noexcept {
    if constexpr (std::is_same_v<Element, NoElement>)
      return {};
    else
      return Kind::make(state,
                        ArrayRef(static_cast<const Element *>(arg), size));
  }

  template <class T>
  static Attribute fromAny([[maybe_unused]] State &state, const void *p,
                           size_t) noexcept {
    static_assert(accepts<T>, "this field takes no list of types");
    [[maybe_unused]] const T &arg = *static_cast<const T *>(p);
    if constexpr (isOptional<T>) {
      return arg ? AttrArg(*arg).convert(state) : Attribute();
    } else if constexpr (isNull<T>) {
      return {};
    } else if constexpr (isStorage<T>) {
      return static_cast<const Attribute &>(arg);
    } else {
      if constexpr (std::is_base_of_v<Attribute, T>)
        if (!static_cast<const Attribute &>(arg))
          return {};
      if constexpr (isOneElement<T>)
        return Kind::make(state, llvm::make_range(&arg, &arg + 1));
      else
        return Kind::make(state, arg);
    }
  }

  const void *arg;
  size_t size;
  Attribute (*convertFn)(State &, const void *, size_t) noexcept;
};

/// Rejects an integer that is outside the range of a C++ type.
void rejectOutOfRange(State &state, uint64_t bits, bool isSigned,
                      unsigned width) noexcept;

/// Whether a `T` converts to a `To` without turning a `bool`, an integer or a
/// float into another of the three.
template <class T, class To>
inline constexpr bool convertsStrictly =
    std::is_same_v<To, T> || (isInteger<To> && isInteger<T>) ||
    (std::is_floating_point_v<To> && std::is_floating_point_v<T>) ||
    (std::is_same_v<To, StringRef> && std::is_same_v<T, Twine>) ||
    (!std::is_arithmetic_v<To> && !std::is_arithmetic_v<T> &&
     std::is_convertible_v<const T &, To>);

/// Makes that conversion and passes the result to `use`. Rejects an integer
/// that would lose digits.
template <class To, class T, class Use>
void convertStrictly([[maybe_unused]] State &state, const T &arg, Use use) {
  if constexpr (isInteger<To> && isInteger<T>) {
    auto value = static_cast<To>(arg);
    if (static_cast<T>(value) == arg && (value < To(1)) == (arg < T(1)))
      use(value);
    else
      rejectOutOfRange(state, static_cast<uint64_t>(arg), std::is_signed_v<T>,
                       sizeof(To) * CHAR_BIT);
  } else if constexpr (std::is_floating_point_v<To> &&
                       std::is_floating_point_v<T>) {
    use(static_cast<To>(arg));
  } else if constexpr (std::is_same_v<To, StringRef> &&
                       std::is_same_v<T, Twine>) {
    use(StringRef(arg.str()));
  } else {
    use(arg);
  }
}

/// These three tell which numbers an enum can hold: any, those in some ranges,
/// each given by its first and last number, or any set of some bits.
struct AnyCase {
  static constexpr bool has(uint64_t) { return true; }
};
template <uint64_t... Bounds>
struct Cases {
  static constexpr bool has(uint64_t number) {
    constexpr uint64_t bounds[] = {Bounds...};
    for (size_t i = 0; i != sizeof...(Bounds); i += 2)
      if (number - bounds[i] <= bounds[i + 1] - bounds[i])
        return true;
    return false;
  }
};
template <uint64_t Mask>
struct Bits {
  static constexpr bool has(uint64_t number) { return !(number & ~Mask); }
};

void rejectNoCase(State &state, uint64_t number) noexcept;

/// Rejects an enum that was cast from a number which is none of its cases.
template <class Known, class T>
bool expectCase([[maybe_unused]] State &state, const T &value) {
  if constexpr (isOptional<T>) {
    return !value || expectCase<Known>(state, *value);
  } else if constexpr (std::is_enum_v<T>) {
    if (!Known::has(static_cast<uint64_t>(value))) {
      rejectNoCase(state, static_cast<uint64_t>(value));
      return false;
    }
  }
  return true;
}

/// The element type of a property that takes a brace list.
template <class T>
struct PropertyElement {
  using Type = NoElement;
};
template <class T>
struct PropertyElement<ArrayRef<T>> {
  using Type = T;
};

/// A property that is not an attribute. `T` is its interface type.
template <class T, class Known = AnyCase>
class PropertyArg {
  using Interface = std::decay_t<T>;
  using Plain = Inner<Interface>;
  using Sink = function_ref<void(const Interface &)>;

public:
  using Element = typename PropertyElement<Plain>::Type;
  template <class U>
  static constexpr bool accepts =
      isNull<Inner<U>> || convertsStrictly<Inner<U>, Plain> ||
      (std::is_same_v<Inner<U>, UnitAttr> && std::is_same_v<Plain, bool>);

  PropertyArg(std::initializer_list<Element> elements)
      : arg(elements.begin()), size(elements.size()), passFn(&passBraces) {}
  template <class U, class = IfAccepted<PropertyArg, U>>
  PropertyArg(const U &value)
      : arg(std::addressof(value)), size(0), passFn(&passAny<U>) {}

  /// Writes the property through `set`, or restores the default that `get`
  /// reads from new `Properties`.
  template <class Properties, class Setter, class Getter>
  void store(State &state, unsigned field, Setter set, Getter get) const {
    auto &properties = state.getProperties<Properties>();
    auto sink = [&](const Interface &value) {
      if (expectCase<Known>(state, value))
        set(properties, value);
    };
    if (passFn(state, arg, size, sink))
      return state.setProperty(field);
    Properties defaults{};
    set(properties, get(defaults));
    state.clear(field);
  }

private:
  /// These return false if the argument clears the field.
  static bool passBraces(State &, [[maybe_unused]] const void *arg,
                         [[maybe_unused]] size_t size,
                         [[maybe_unused]] Sink sink) {
    if constexpr (std::is_same_v<Element, NoElement>) {
      return false;
    } else {
      sink(Plain(static_cast<const Element *>(arg), size));
      return true;
    }
  }

  template <class U>
  static bool passAny([[maybe_unused]] State &state, const void *p, size_t,
                      [[maybe_unused]] Sink sink) {
    [[maybe_unused]] const U &arg = *static_cast<const U *>(p);
    if constexpr (std::is_same_v<U, Interface>) {
      sink(arg);
    } else if constexpr (isOptional<U>) {
      return arg ? passAny<typename U::value_type>(state, std::addressof(*arg),
                                                   0, sink)
                 : passAny<std::nullopt_t>(state, &std::nullopt, 0, sink);
    } else if constexpr (isNull<U> && isOptional<Interface>) {
      sink(std::nullopt);
    } else if constexpr (isNull<U>) {
      return false;
    } else if constexpr (std::is_same_v<U, UnitAttr> &&
                         std::is_same_v<Plain, bool>) {
      sink(static_cast<bool>(arg));
    } else {
      convertStrictly<Plain>(state, arg,
                             [&](const Plain &value) { sink(value); });
    }
    return true;
  }

  const void *arg;
  size_t size;
  bool (*passFn)(State &, const void *, size_t, Sink);
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_ATTRARG_H

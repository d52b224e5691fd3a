//===- State.h - The fields given so far ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A builder is one pointer to a `State`, so a setter moves nothing. The state
// holds a slot per field, and owns the lists and callbacks that it is given.
// States are recycled per thread: a chain does not touch the heap unless its
// lists outgrow the state's own memory.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_STATE_H
#define BUILDERKIT_DETAIL_STATE_H

#include "BuilderKit/Detail/OpInfo.h"
#include "BuilderKit/RecipeContext.h"

#include <cstddef>
#include <new>

namespace mlir {
class RewriterBase;
} // namespace mlir

namespace mlir::builderkit::detail {

struct RegionSource;

/// Who filled a slot. A later origin wins over an earlier one.
enum class Origin : uint8_t { None, Copied, General, Named };

enum class Content : uint8_t {
  Empty,
  Given,
  /// An integer for which the recipe creates a value.
  Constant,
  /// A refused argument; the slot points to the cause.
  Invalid
};

struct Slot {
  /// A handle, or the first element of a list.
  const void *data;
  uint32_t size;
  Origin origin;
  Content content;
  uint16_t padding;
};

/// What few chains need.
struct Extras {
  NamedAttrList attributes;
  /// The name and `function_type` of the last op given as a symbol.
  StringAttr symbolName;
  Type symbolType;
  /// The op's `Properties`, if any of them is not an attribute.
  void *properties = nullptr;
  /// Whether `attrs` gave one of those in the form of an attribute.
  bool hasPropertyAttrs = false;
  /// For `from`: the slots as they were copied, and whether they now differ.
  const Slot *original = nullptr;
  bool hasChanged = false;
  /// For `replace`.
  RewriterBase *rewriter = nullptr;
  Operation *replaced = nullptr;
  OpBuilder::InsertPoint callerPoint;
};

class State : public RecipeContext {
public:
  LLVM_ATTRIBUTE_RETURNS_NONNULL static State *acquire(OpBuilder &builder,
                                                       Location loc,
                                                       const OpInfo &info,
                                                       TypeID opId) noexcept;
  static void release(State *state) noexcept;

  const OpInfo &getInfo() const { return *info; }
  bool isRegistered() const { return name != nullptr; }
  OperationName getName() const {
    return OperationName::getFromOpaquePointer(name);
  }
  Slot &getSlot(unsigned field) {
    return reinterpret_cast<Slot *>(this + 1)[field];
  }
  Extras *findExtras() const { return extras; }
  Extras &getExtras() noexcept;

  //===--------------------------------------------------------------------===//
  // Memory that lives as long as the state.
  //===--------------------------------------------------------------------===//

  /// Returns room for `count` objects that need no destructor.
  template <class T>
  T *allocate(size_t count) {
    static_assert(sizeof(T) % alignof(void *) == 0 &&
                  alignof(T) <= alignof(void *));
    size_t bytes = count * sizeof(T);
    if (LLVM_UNLIKELY(bytes > static_cast<size_t>(limit - next)))
      return static_cast<T *>(spill(bytes));
    return reinterpret_cast<T *>(std::exchange(next, next + bytes));
  }

  template <class T, class... Args>
  T *make(Args &&...args) {
    void *memory = nullptr;
    if constexpr (alignof(T) <= alignof(void *))
      memory =
          allocate<void *>((sizeof(T) + sizeof(void *) - 1) / sizeof(void *));
    else
      memory = allocateAligned(sizeof(T), alignof(T));
    T *object = new (memory) T(std::forward<Args>(args)...);
    if constexpr (!std::is_trivially_destructible_v<T>)
      addCleanup(object, [](void *p) { static_cast<T *>(p)->~T(); });
    return object;
  }

  template <class Properties>
  Properties &getProperties() {
    void *&properties = getExtras().properties;
    if (!properties)
      properties = make<Properties>();
    return *static_cast<Properties *>(properties);
  }

  //===--------------------------------------------------------------------===//
  // Filling slots. Each of these attaches a pending `reject` to the field.
  //===--------------------------------------------------------------------===//

  /// Sets a value, type, attribute or block. Null clears the field.
  void setHandle(unsigned field, const void *handle) noexcept;
  /// Sets a list that lies in this state's memory.
  void setList(unsigned field, const void *elements, size_t size) noexcept;
  void setConstant(unsigned field, int64_t value) noexcept;
  void clear(unsigned field) noexcept;
  /// Sets a region, or appends one to a list of regions.
  void addRegion(unsigned field, RegionSource *source) noexcept;
  /// Notes that a property was written to `getProperties()`.
  void setProperty(unsigned field) noexcept { setList(field, nullptr, 0); }

  //===--------------------------------------------------------------------===//
  // Reading slots.
  //===--------------------------------------------------------------------===//

  bool has(unsigned field) { return getSlot(field).content == Content::Given; }
  Value getValue(unsigned field) {
    return Value::getFromOpaquePointer(getSlot(field).data);
  }
  Type getType(unsigned field) {
    return Type::getFromOpaquePointer(getSlot(field).data);
  }
  Block *getBlock(unsigned field) {
    return static_cast<Block *>(const_cast<void *>(getSlot(field).data));
  }
  template <class AttrT>
  AttrT getAttr(unsigned field) {
    Attribute attr = Attribute::getFromOpaquePointer(getSlot(field).data);
    if constexpr (std::is_same_v<AttrT, Attribute>)
      return attr;
    else
      return attr ? llvm::cast<AttrT>(attr) : AttrT();
  }
  template <class T>
  ArrayRef<T> getList(unsigned field) {
    return {static_cast<const T *>(getSlot(field).data), getSlot(field).size};
  }
  ValueRange getValues(unsigned field) { return getList<Value>(field); }
  TypeRange getTypes(unsigned field) { return getList<Type>(field); }
  BlockRange getBlocks(unsigned field) { return getList<Block *>(field); }
  int64_t getConstant(unsigned field) {
    return *getList<int64_t>(field).data();
  }
  /// The blocks given for a region, before the op exists.
  Region &getRegion(unsigned field);

  //===--------------------------------------------------------------------===//
  // Conditions for the generated hooks. All are false after a failure.
  //===--------------------------------------------------------------------===//

  bool isSound() const { return !needsReview; }
  bool isConstant(unsigned field) {
    return isSound() && getSlot(field).content == Content::Constant;
  }
  bool wantsDefault(unsigned field) {
    const Slot &slot = getSlot(field);
    return isSound() && slot.content == Content::Empty &&
           slot.origin != Origin::Copied;
  }
  /// Whether the field's own setter was called, even if only to clear it.
  bool isNamed(unsigned field) {
    return getSlot(field).origin == Origin::Named;
  }
  /// Empties what `from` copied into `field`, if `input`, from which it is
  /// worked out, has been set since.
  void dropIfStale(unsigned field, unsigned input) {
    if (LLVM_UNLIKELY(getSlot(field).origin == Origin::Copied) &&
        isNamed(input))
      getSlot(field) = {};
  }
  /// Fails unless `source`, from which `field` is worked out, has a value.
  bool expectField(unsigned field, unsigned source) {
    return has(source) || failSource(field, source);
  }
  /// Fails if half of a mixed list, `values`, is set while `constants` is not.
  bool expectNoHalf(unsigned values, unsigned constants) noexcept;
  /// Fails unless the operand or result `field` is of a type of class `TypeT`.
  template <class TypeT>
  bool expectType(unsigned field, const char *expected) {
    return llvm::isa_and_present<TypeT>(getTypeOf(field)) ||
           failType(field, expected);
  }
  Type getTypeOf(unsigned field) {
    return field < info->numOperands
               ? (has(field) ? getValue(field).getType() : Type())
               : getOtherType(field);
  }
  /// Removes an attribute that caches what `from` has since changed.
  void dropIfChanged(StringRef attributeName);

  //===--------------------------------------------------------------------===//
  // Failure. The first cause is kept, and these return false.
  //===--------------------------------------------------------------------===//

  bool fail(const Twine &cause) noexcept;
  bool fail(unsigned field, const Twine &cause) noexcept;
  bool failType(unsigned field, const char *expected) noexcept;
  bool failSource(unsigned field, unsigned source) noexcept;
  /// Turns a pending `reject` into a failure of a field or a setter.
  bool checkRejection(unsigned field) noexcept {
    return !rejection || fail(field, std::exchange(rejection, nullptr));
  }
  bool checkRejection(StringRef setter) noexcept {
    return !rejection ||
           fail(setter + ": " + std::exchange(rejection, nullptr));
  }
  const char *getFailure() const { return failure; }

  /// Checks that the dialect is loaded and that the fields are valid. Derived
  /// fields may be empty.
  bool check() { return isSound() || review(); }
  void requestReview() { needsReview = true; }

private:
  friend class builderkit::RecipeContext;
  struct Cleanup;

  State(OpBuilder &builder, Location loc, const OpInfo &info, const void *name);
  bool review() noexcept;
  void cleanUp() noexcept;
  Type getOtherType(unsigned field) noexcept;
  void setAbsent(unsigned field) noexcept;
  const char *save(const Twine &text);
  void *spill(size_t bytes) noexcept;
  void *allocateAligned(size_t bytes, size_t alignment) noexcept;
  void addCleanup(void *object, void (*destroy)(void *)) noexcept;

  const OpInfo *info;
  const void *name;
  char *next;
  char *limit;
  Cleanup *cleanups = nullptr;
  Extras *extras = nullptr;
  const char *rejection = nullptr;
  const char *failure = nullptr;
  bool needsReview;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_STATE_H

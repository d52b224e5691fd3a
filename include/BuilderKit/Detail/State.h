//===- State.h - One chain, from its start to its finisher ------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_STATE_H
#define BUILDERKIT_DETAIL_STATE_H

#include "BuilderKit/Detail/ErrorSink.h"
#include "BuilderKit/Detail/Site.h"
#include "BuilderKit/Detail/Slots.h"
#include "BuilderKit/RecipeContext.h"

namespace mlir {
class RewriterBase;
} // namespace mlir

namespace mlir::builderkit::detail {

struct RegionSource;

/// The parts of a state that most chains do not need, allocated on first use.
struct Extras {
  ~Extras();

  NamedAttrList attributes;
  /// The last op that was given as a symbol, and its name.
  Operation *givenSymbol = nullptr;
  StringAttr givenName;
  /// The last symbol that was searched for, and the op that was found, if any.
  SymbolRefAttr soughtSymbol;
  Operation *foundSymbol = nullptr;
  /// In the state of a `Rehearsal`, the real chain that it copies; else null.
  State *rehearsed = nullptr;
  /// Whether `attrs` gave a property in the form of an attribute.
  bool hasPropertyAttrs = false;
  /// For `from`: the slots and properties as they were copied, and whether a
  /// setter has changed any.
  const Slot *original = nullptr;
  void *originalProperties = nullptr;
  bool hasChanged = false;
  /// The result fields that keep their encodings and memory spaces, as a mask
  /// of `getFieldBit`.
  uint32_t keepsAnnotations = 0;
  /// The source, if it has regions. Any other need not live until the finisher.
  Operation *source = nullptr;
  /// The fields that the copy keeps although they may no longer fit.
  SmallVector<unsigned, 0> kept;
  /// For `replace`. The rewriter is null once the op is replaced.
  RewriterBase *rewriter = nullptr;
  Operation *replaced = nullptr;
  OpBuilder::InsertPoint callerPoint;
};

/// One chain, from `bk::op` to its finisher. A builder is just a pointer to its
/// state, so a setter moves nothing. The state joins the chain's `arena`,
/// `slots` and `errors`, and stores what the setters are given.
///
/// Each state has one owner, which must `release` it. States are recycled per
/// thread, so a chain does not touch the heap unless its lists are long.
class State : public RecipeContext {
public:
  LLVM_ATTRIBUTE_RETURNS_NONNULL static State *
  acquire(OpBuilder &builder, Location loc, const OpInfo &info) noexcept;
  LLVM_ATTRIBUTE_RETURNS_NONNULL static State *
  acquire(RewriterBase &rewriter, Location loc, const OpInfo &info) noexcept;
  /// A chain for an attribute or a type has a builder of its own.
  LLVM_ATTRIBUTE_RETURNS_NONNULL static State *
  acquire(MLIRContext *context, const AttrOrTypeInfo &info) noexcept;
  static void release(State *state) noexcept;

  const OpInfo &getInfo() const { return info; }
  Extras *findExtras() const { return extras; }
  Extras &getExtras() noexcept;
  /// The caller's builder, if the chain knows it to be a rewriter.
  RewriterBase *getRewriter() const;
  /// The op's `Properties`, for those of them that are not attributes.
  template <class Properties>
  Properties &getProperties() {
    if (!properties)
      properties = arena.make<Properties>();
    return *static_cast<Properties *>(properties);
  }
  void borrowProperties(void *borrowed) { properties = borrowed; }

  /// Looks the op up in the context, unless that is done. Fails, with the
  /// remedy, if its dialect is not loaded. The short cut of `build` never calls
  /// this, but learns the name from `OpBuilder::create<>`.
  bool expectRegistered() { return name || lookUp(); }
  /// The same for a setter, which rejects its argument instead.
  bool expectRegisteredNow() { return name || lookUpOrReject(); }
  void setName(OperationName known) { name = known.getAsOpaquePointer(); }
  OperationName getName() const {
    return OperationName::getFromOpaquePointer(name);
  }

  // If converting the setter's argument was rejected (see `ErrorSink`), each of
  // the next six marks the field invalid with that cause.

  /// Sets a value, type, attribute or block. Null clears the field.
  void setHandle(unsigned field, const void *handle) noexcept;
  /// Sets a list that lies in the arena.
  void setList(unsigned field, const void *elements, size_t size) noexcept;
  /// Sets operands of which some are yet to be made from integers.
  void setPending(unsigned field, ArrayRef<PendingOperand> operands) noexcept;
  void clear(unsigned field) noexcept;
  /// Sets a region, or appends one to a list of regions.
  void addRegion(unsigned field, RegionSource *source) noexcept;
  /// Notes that a property was written to `getProperties()`.
  void setProperty(unsigned field) noexcept { setList(field, nullptr, 0); }

  /// The blocks given for a region, before the op exists.
  Region &getRegion(unsigned field);

  /// Checks that the fields are valid. Derived fields may be empty.
  bool check() { return errors.isSound() || review(); }

  Arena arena;
  Slots slots;
  ErrorSink errors;
  /// Where the chain began.
  SourceSite site;
  /// Whether it began with the fields of an op.
  bool isCopy = false;
  /// Whether the finisher is going to run the op's verifier.
  bool willVerify = false;
  /// Whether the caller's builder is known to be an `ImplicitLocOpBuilder`.
  bool hasImplicitBuilder = false;

private:
  State(OpBuilder &builder, Location loc, const OpInfo &info, size_t size);
  static State *allocate(OpBuilder &builder, Location loc,
                         const OpInfo &info) noexcept;
  bool find() noexcept;
  bool lookUp() noexcept;
  bool lookUpOrReject() noexcept;
  bool review() noexcept;
  void setAbsent(unsigned field) noexcept;

  bool hasRewriter = false;
  const OpInfo &info;
  const void *name = nullptr;
  Extras *extras = nullptr;
  void *properties = nullptr;
};

/// Ends the program with the chain's failure, the op's location and, if they
/// are known, the chain's file and line.
[[noreturn]] void reportFailure(State &state);

inline State &noteSite(State *state, NoSite) { return *state; }
inline State &noteSite(State *state, SourceSite site) {
  state->site = site;
  return *state;
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_STATE_H

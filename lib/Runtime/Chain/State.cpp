//===- State.cpp - One chain, from its start to its finisher --------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/State.h"

#include "BuilderKit/Detail/RegionArg.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/Support/MemAlloc.h"

#include <cstring>

using namespace mlir;
using namespace mlir::builderkit::detail;

namespace {
/// The size of a recycled block: a state, its slots, and the arena's
/// buffer. AddressSanitizer sees more if nothing is recycled or buffered.
constexpr size_t blockSize = LLVM_ADDRESS_SANITIZER_BUILD ? 0 : 2048;

/// The free blocks of a thread. It has no destructor, so that using it needs no
/// guard; `PoolOwner` empties it.
struct Pool {
  static constexpr unsigned maxCapacity = 16;
  void *blocks[maxCapacity];
  unsigned size;
  unsigned capacity;
  bool wasOpened;
};
thread_local Pool pool;

struct PoolOwner {
  PoolOwner() { pool.capacity = blockSize ? Pool::maxCapacity : 0; }
  ~PoolOwner() {
    pool.capacity = 0;
    while (pool.size)
      std::free(pool.blocks[--pool.size]);
  }
};
} // namespace

static size_t getFixedSize(const OpInfo &info) {
  return sizeof(State) + info.numFields * sizeof(Slot);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE
State::State(OpBuilder &builder, Location loc, const OpInfo &info, size_t size)
    : RecipeContext(builder, loc),
      arena(reinterpret_cast<char *>(this) + getFixedSize(info),
            reinterpret_cast<char *>(this) + size),
      slots(reinterpret_cast<Slot *>(this + 1)), errors(info, arena),
      info(info) {
  std::memset(&slots[0], 0, info.numFields * sizeof(Slot));
}

LLVM_ATTRIBUTE_NOINLINE State *State::allocate(OpBuilder &builder, Location loc,
                                               const OpInfo &info) noexcept {
  if (!std::exchange(pool.wasOpened, true)) {
    thread_local PoolOwner owner;
  }
  size_t size = std::max(getFixedSize(info), blockSize);
  return new (llvm::safe_malloc(size)) State(builder, loc, info, size);
}

State *State::acquire(OpBuilder &builder, Location loc,
                      const OpInfo &info) noexcept {
  if (LLVM_UNLIKELY(!pool.size || getFixedSize(info) > blockSize))
    return allocate(builder, loc, info);
  return new (pool.blocks[--pool.size]) State(builder, loc, info, blockSize);
}

State *State::acquire(RewriterBase &rewriter, Location loc,
                      const OpInfo &info) noexcept {
  State *state = acquire(static_cast<OpBuilder &>(rewriter), loc, info);
  state->hasRewriter = true;
  return state;
}

State *State::acquire(MLIRContext *context,
                      const AttrOrTypeInfo &info) noexcept {
  if (LLVM_UNLIKELY(!context))
    llvm::report_fatal_error(info.name + ": the chain has a null context");
  OpBuilder builder(context);
  State *state = acquire(builder, UnknownLoc::get(context), info);
  state->setBuilder(*state->arena.make<OpBuilder>(context));
  return state;
}

RewriterBase *State::getRewriter() const {
  return hasRewriter ? static_cast<RewriterBase *>(&getBuilder()) : nullptr;
}

void State::release(State *state) noexcept {
  state->~State();
  if (pool.size < pool.capacity)
    pool.blocks[pool.size++] = state;
  else
    std::free(state);
}

Extras::~Extras() {
  // `replace` has moved the insertion point. Its caller may have moved it again
  // since, and then that stands.
  if (rewriter && rewriter->getInsertionBlock() &&
      rewriter->getInsertionPoint() == Block::iterator(replaced))
    rewriter->restoreInsertionPoint(callerPoint);
}

Extras &State::getExtras() noexcept {
  if (!extras)
    extras = arena.make<Extras>();
  return *extras;
}

void State::setHandle(unsigned field, const void *handle) noexcept {
  if (LLVM_UNLIKELY(!handle || errors.hasRejection()))
    return setAbsent(field);
  slots[field] = {handle, 1, Origin::Named, Content::Given, 0};
}

LLVM_ATTRIBUTE_NOINLINE void State::setAbsent(unsigned field) noexcept {
  const FieldInfo &what = info.fields[field];
  if (what.kind == FieldKind::Result && what.arity == Arity::Optional)
    return setList(field, nullptr, 0);
  clear(field);
}

void State::setList(unsigned field, const void *elements,
                    size_t size) noexcept {
  if (LLVM_UNLIKELY(errors.hasRejection()))
    return clear(field);
  slots[field] = {elements, static_cast<uint32_t>(size), Origin::Named,
                  Content::Given, 0};
}

// These stand here so that `setList` is inlined into them.

template <class One>
void ListArg<One>::storeErased(State &state, unsigned field, CopyFn copyFn,
                               const void *arg) noexcept {
  if (List list = copyFn(state, arg))
    state.setList(field, list->data(), list->size());
  else
    state.clear(field);
}

template <class One>
void ListArg<One>::storeBraces(State &state, unsigned field,
                               const Element *elements, size_t size) noexcept {
  Handle *handles = state.arena.allocate<Handle>(size);
  for (size_t i = 0; i != size; ++i) {
    if (LLVM_UNLIKELY(elements[i].copyFn || !elements[i].handle)) {
      ArrayRef<Handle> all = flatten(state, elements, size);
      return state.setList(field, all.data(), all.size());
    }
    new (handles + i) Handle(elements[i].handle);
  }
  state.setList(field, handles, size);
}

template <class One>
LLVM_ATTRIBUTE_NOINLINE ArrayRef<typename One::Handle>
ListArg<One>::flatten(State &state, const Element *elements,
                      size_t size) noexcept {
  SmallVector<Handle, 8> all;
  for (const Element &element : ArrayRef(elements, size)) {
    if (!element.copyFn)
      all.push_back(element.handle);
    else if (List list = element.copyFn(state, element.range))
      llvm::append_range(all, *list);
    else
      all.push_back(Handle());
  }
  return copyElements(state, all.begin(), all.size());
}

#define INSTANTIATE(ONE)                                                       \
  template void ListArg<ONE>::storeErased(State &, unsigned, CopyFn,           \
                                          const void *) noexcept;              \
  template void ListArg<ONE>::storeBraces(State &, unsigned, const Element *,  \
                                          size_t) noexcept;                    \
  template ArrayRef<ONE::Handle> ListArg<ONE>::flatten(                        \
      State &, const Element *, size_t) noexcept
INSTANTIATE(ValueArg);
INSTANTIATE(TypeArg);
INSTANTIATE(BlockArg);
#undef INSTANTIATE

void ValueGroupsArg::storeBraces(State &state, unsigned field, const void *arg,
                                 size_t size) {
  storeGroups(state, field, static_cast<const ValuesArg *>(arg), size);
}

void State::setPending(unsigned field,
                       ArrayRef<PendingOperand> operands) noexcept {
  if (llvm::any_of(operands, [](PendingOperand each) { return !each.value; })) {
    setList(field, operands.data(), operands.size());
    if (slots.has(field))
      slots[field].content = Content::Constant;
  } else if (info.fields[field].arity == Arity::List) {
    ValuesArg(llvm::map_range(operands, [](PendingOperand each) {
      return each.value;
    })).store(*this, field);
  } else {
    setHandle(field, operands.front().value.getAsOpaquePointer());
  }
}

void State::clear(unsigned field) noexcept {
  const char *rejection = errors.takeRejection();
  if (rejection || (info.fields[field].flags & Needed))
    errors.requestReview();
  slots[field] = {rejection, 0, Origin::Named,
                  rejection ? Content::Invalid : Content::Empty, 0};
}

void State::addRegion(unsigned field, RegionSource *source) noexcept {
  Slot &slot = slots[field];
  bool appends = info.fields[field].arity == Arity::List &&
                 slot.origin == Origin::Named && slot.content != Content::Empty;
  if (appends && (!source || slot.content == Content::Invalid)) {
    errors.takeRejection();
    return;
  }
  if (!source)
    return clear(field);
  if (appends)
    source->previous =
        static_cast<RegionSource *>(const_cast<void *>(slot.data));
  setList(field, source, appends ? slot.size + 1 : 1);
}

Region &State::getRegion(unsigned field) {
  const auto *source = static_cast<const RegionSource *>(slots[field].data);
  while (source && source->previous)
    source = source->previous;
  return source && source->region ? *source->region : *arena.make<Region>();
}

bool State::find() noexcept {
  if (info.flags & IsAttrOrType) {
    // It has no `OperationName`, so this only notes that it was found.
    if (static_cast<const AttrOrTypeInfo &>(info).isIn(getContext()))
      name = &info;
  } else if (std::optional<RegisteredOperationName> known =
                 RegisteredOperationName::lookup(info.getTypeID(),
                                                 getContext())) {
    setName(*known);
  }
  return name != nullptr;
}

bool State::lookUpOrReject() noexcept {
  // If the op is still unknown to the finisher, that says so first.
  if (!find())
    reject("the dialect '" + info.name.split('.').first +
           "' was not yet loaded when its setter was called");
  return name != nullptr;
}

bool State::lookUp() noexcept {
  if (find())
    return true;
  StringRef dialect = info.name.split('.').first;
  if (getContext()->getLoadedDialect(dialect))
    return errors.fail(
        "the dialect '" + dialect + "' is loaded but lacks this " +
        (info.flags & IsAttrOrType
             ? "class; add it in the dialect's initialize()"
             : "op; register the extension that adds it with the context's "
               "DialectRegistry"));
  return errors.fail("the dialect '" + dialect +
                     "' is not loaded; call loadDialect<>() on the context or, "
                     "in a pass, list the dialect in dependentDialects "
                     "(getDependentDialects)");
}

bool State::review() noexcept {
  if (errors.hasRejection())
    errors.fail(errors.takeRejection());
  for (unsigned field = 0; !errors.getFailure() && field != info.numFields;
       ++field) {
    const Slot &slot = slots[field];
    uint8_t flags = info.fields[field].flags;
    bool isDerived =
        ((flags & Derived) && slot.origin != Origin::Copied) ||
        ((flags & Renewed) && isCopy && slot.origin == Origin::None);
    if (slot.content == Content::Invalid)
      errors.fail(field, static_cast<const char *>(slot.data));
    else if (slot.content == Content::Empty && (flags & Needed) && !isDerived)
      errors.fail(field, slot.origin == Origin::Named
                             ? "it is required, but is null"
                             : "it is required, but is not set");
  }
  return errors.endReview();
}

//===- State.cpp - Memory and slots of a builder --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/State.h"

#include "BuilderKit/Detail/RegionArg.h"
#include "llvm/Support/MemAlloc.h"

#include <cstring>

using namespace mlir;
using namespace mlir::builderkit::detail;

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

namespace {
/// The size of a recycled block: a state, its slots, and room for lists.
constexpr size_t blockSize = 2048;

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
  PoolOwner() { pool.capacity = Pool::maxCapacity; }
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

LLVM_ATTRIBUTE_NOINLINE static void *allocateBlock(size_t size) {
  if (!std::exchange(pool.wasOpened, true)) {
    thread_local PoolOwner owner;
  }
  return llvm::safe_malloc(std::max(size, blockSize));
}

struct State::Cleanup {
  void *object;
  void (*destroy)(void *);
  Cleanup *previous;
};

State::State(OpBuilder &builder, Location loc, const OpInfo &info,
             const void *name)
    : RecipeContext(builder, loc), info(&info), name(name),
      next(reinterpret_cast<char *>(this) + getFixedSize(info)),
      limit(std::max(next, reinterpret_cast<char *>(this) + blockSize)),
      needsReview(!name) {}

State *State::acquire(OpBuilder &builder, Location loc, const OpInfo &info,
                      TypeID opId) noexcept {
  std::optional<RegisteredOperationName> name =
      RegisteredOperationName::lookup(opId, builder.getContext());
  size_t size = getFixedSize(info);
  void *block = pool.size && size <= blockSize ? pool.blocks[--pool.size]
                                               : allocateBlock(size);
  auto *state = new (block)
      State(builder, loc, info, name ? name->getAsOpaquePointer() : nullptr);
  std::memset(&state->getSlot(0), 0, size - sizeof(State));
  return state;
}

LLVM_ATTRIBUTE_NOINLINE void State::cleanUp() noexcept {
  for (Cleanup *cleanup = cleanups; cleanup;) {
    // The entry may lie in the memory that it frees.
    Cleanup entry = *cleanup;
    entry.destroy(entry.object);
    cleanup = entry.previous;
  }
}

void State::release(State *state) noexcept {
  if (state->cleanups)
    state->cleanUp();
  if (pool.size < pool.capacity)
    pool.blocks[pool.size++] = state;
  else
    std::free(state);
}

void *State::spill(size_t bytes) noexcept {
  size_t size = sizeof(Cleanup) + bytes + blockSize;
  auto *block = static_cast<char *>(llvm::safe_malloc(size));
  cleanups =
      new (block) Cleanup{block, [](void *p) { std::free(p); }, cleanups};
  next = block + sizeof(Cleanup) + bytes;
  limit = block + size;
  return block + sizeof(Cleanup);
}

void *State::allocateAligned(size_t bytes, size_t alignment) noexcept {
  size_t space = bytes + alignment;
  void *memory = allocate<void *>(llvm::divideCeil(space, sizeof(void *)));
  return std::align(alignment, bytes, memory, space);
}

void State::addCleanup(void *object, void (*destroy)(void *)) noexcept {
  auto *entry = allocate<Cleanup>(1);
  cleanups = new (entry) Cleanup{object, destroy, cleanups};
}

Extras &State::getExtras() noexcept {
  if (!extras)
    extras = make<Extras>();
  return *extras;
}

const char *State::save(const Twine &text) {
  return make<std::string>(text.str())->c_str();
}

//===----------------------------------------------------------------------===//
// Slots
//===----------------------------------------------------------------------===//

void State::setHandle(unsigned field, const void *handle) noexcept {
  if (LLVM_UNLIKELY(!handle || rejection))
    return setAbsent(field);
  getSlot(field) = {handle, 1, Origin::Named, Content::Given, 0};
}

LLVM_ATTRIBUTE_NOINLINE void State::setAbsent(unsigned field) noexcept {
  const FieldInfo &what = info->fields[field];
  if (what.kind == FieldKind::Result && what.arity == Arity::Optional)
    return setList(field, nullptr, 0);
  clear(field);
}

void State::setList(unsigned field, const void *elements,
                    size_t size) noexcept {
  if (LLVM_UNLIKELY(rejection))
    return clear(field);
  getSlot(field) = {elements, static_cast<uint32_t>(size), Origin::Named,
                    Content::Given, 0};
}

void State::setConstant(unsigned field, int64_t value) noexcept {
  setList(field, new (allocate<int64_t>(1)) int64_t(value), 1);
  if (has(field))
    getSlot(field).content = Content::Constant;
}

void State::clear(unsigned field) noexcept {
  if (rejection || (info->fields[field].flags & Needed))
    needsReview = true;
  Content content = rejection ? Content::Invalid : Content::Empty;
  getSlot(field) = {std::exchange(rejection, nullptr), 0, Origin::Named,
                    content, 0};
}

void State::addRegion(unsigned field, RegionSource *source) noexcept {
  Slot &slot = getSlot(field);
  bool appends = info->fields[field].arity == Arity::List &&
                 slot.origin == Origin::Named && slot.content != Content::Empty;
  if (appends && (!source || slot.content == Content::Invalid)) {
    rejection = nullptr;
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
  const auto *source = static_cast<const RegionSource *>(getSlot(field).data);
  while (source && source->previous)
    source = source->previous;
  return source && source->region ? *source->region : *make<Region>();
}

Type State::getOtherType(unsigned field) noexcept {
  if (!has(field))
    return {};
  if (info->fields[field].kind == FieldKind::Attribute)
    return getAttr<TypeAttr>(field).getValue();
  return getType(field);
}

//===- Arena.cpp - The memory of one chain --------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Arena.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/MemAlloc.h"

#include <memory>

using namespace mlir;
using namespace mlir::builderkit::detail;

struct Arena::Cleanup {
  void *object;
  void (*destroy)(void *);
  Cleanup *previous;
};

void Arena::cleanUp() noexcept {
  for (Cleanup *cleanup = cleanups; cleanup;) {
    // The entry may lie in the memory that it frees.
    Cleanup entry = *cleanup;
    entry.destroy(entry.object);
    cleanup = entry.previous;
  }
}

void *Arena::spill(size_t bytes) noexcept {
  constexpr size_t spare = LLVM_ADDRESS_SANITIZER_BUILD ? 0 : 2048;
  size_t size = sizeof(Cleanup) + bytes + spare;
  auto *block = static_cast<char *>(llvm::safe_malloc(size));
  cleanups =
      new (block) Cleanup{block, [](void *p) { std::free(p); }, cleanups};
  next = block + sizeof(Cleanup) + bytes;
  limit = block + size;
  return block + sizeof(Cleanup);
}

void *Arena::allocateAligned(size_t bytes, size_t alignment) noexcept {
  size_t space = bytes + alignment;
  void *memory = allocate<void *>(llvm::divideCeil(space, sizeof(void *)));
  return std::align(alignment, bytes, memory, space);
}

void Arena::addCleanup(void *object, void (*destroy)(void *)) noexcept {
  auto *entry = allocate<Cleanup>(1);
  cleanups = new (entry) Cleanup{object, destroy, cleanups};
}

const char *Arena::save(const Twine &text) {
  return make<std::string>(text.str())->c_str();
}

//===----------------------------------------------------------------------===//

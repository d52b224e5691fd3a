//===- Arena.h - The memory of one chain ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_ARENA_H
#define BUILDERKIT_DETAIL_ARENA_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Compiler.h"

#include <cstddef>
#include <new>
#include <utility>

namespace mlir::builderkit::detail {

/// Holds the lists, callbacks and messages of one chain. It hands out the
/// buffer that it is given, and then turns to the heap. Nothing moves or is
/// freed until the arena is destroyed, which also destroys the objects from
/// `make`, the latest first.
///
/// Under AddressSanitizer, the run time gives it no buffer and each request its
/// own heap block. So the bytes around a list are poisoned, and so is the list
/// once its chain has ended.
class Arena {
public:
  Arena(char *begin, char *end) : next(begin), limit(end) {}
  Arena(const Arena &) = delete;
  Arena &operator=(const Arena &) = delete;
  ~Arena() {
    if (cleanups)
      cleanUp();
  }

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

  /// Returns a copy of `text` that ends in a null character.
  const char *save(const Twine &text);

private:
  struct Cleanup;

  void cleanUp() noexcept;
  void *spill(size_t bytes) noexcept;
  void *allocateAligned(size_t bytes, size_t alignment) noexcept;
  void addCleanup(void *object, void (*destroy)(void *)) noexcept;

  char *next;
  char *limit;
  Cleanup *cleanups = nullptr;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_ARENA_H

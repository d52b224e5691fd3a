//===- Site.h - Where a chain stands in the source --------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_SITE_H
#define BUILDERKIT_DETAIL_SITE_H

namespace mlir::builderkit::detail {

/// The C++ file and line of a call, for a fatal error. The file is null if
/// they are not known.
struct SourceSite {
  const char *file = nullptr;
  unsigned line = 0;
};

/// Takes the place of that under `NDEBUG`, and costs nothing.
struct NoSite {
  operator SourceSite() const { return {}; }
};

// A function learns where it is called by a parameter `Site site = here()`.
// Since `Site` is one of two types, such a function has two symbols, and units
// with and without `NDEBUG` can share a program.
#ifdef NDEBUG
using Site = NoSite;
constexpr Site here() { return {}; }
#else
using Site = SourceSite;
constexpr Site here(const char *file = __builtin_FILE(),
                    unsigned line = __builtin_LINE()) {
  return {file, line};
}
#endif

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_SITE_H

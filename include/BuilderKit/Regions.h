//===- Regions.h - What a region setter takes -------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Besides a callback and a `std::unique_ptr<Region>`, a region setter takes
// the values declared here:
//
//   bk::op<func::FuncOp>(b, loc).symName("f").functionType(type)
//       .body(bk::take(old.getBody())).build();
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_REGIONS_H
#define BUILDERKIT_REGIONS_H

namespace mlir {
class Region;
} // namespace mlir

namespace mlir::builderkit {
namespace detail {
struct EntryBlock {};
struct NoBlocks {};
struct TakenRegion {
  Region *region;
};
struct CopiedRegion {
  Region *region;
};
} // namespace detail

/// An entry block with the arguments that the op needs, to be filled later.
inline constexpr detail::EntryBlock entryBlock{};

/// A region that is empty on purpose, as in a function declaration.
inline constexpr detail::NoBlocks noBlocks{};

/// The blocks of `region`. The finisher moves them into the new op.
inline detail::TakenRegion take(Region &region) { return {&region}; }

/// The blocks of `region`. The finisher clones them into the new op.
inline detail::CopiedRegion copyOf(Region &region) { return {&region}; }

} // namespace mlir::builderkit

#endif // BUILDERKIT_REGIONS_H

//===- Ways.h - Three ways to create each op --------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_BENCHMARKS_WAYS_H
#define BUILDERKIT_BENCHMARKS_WAYS_H

#include "mlir/IR/Builders.h"

namespace mlir::builderkit::benchmarks {

/// A builder, and values for the ops to use. Types and attributes that a caller
/// would have at hand are made once.
struct Fixture {
  explicit Fixture(MLIRContext &context);
  /// Erases the ops created so far.
  void clear();

  Block arguments, target, block;
  OpBuilder b;
  Location loc;
  Type i32, i64, f32, index, pointer, array, lanes, handle, signature,
      llvmSignature;
  Value flag, x, y, i, j, zero, tensor, buffer, address, root;
  AffineMap minorIdentity;
  SmallVector<AffineMap> maps;
  FlatSymbolRefAttr callee;
  Attribute file, unroll;
};

struct Ways {
  using Create = void (*)(Fixture &);

  const char *name;
  bool hasRegions;
  /// The overload of `Op::create` that a competent user would call.
  Create native;
  Create chain;
  /// An `OperationState` that is filled by hand, with no check at all.
  Create floor;
};

ArrayRef<Ways> getAllWays();
/// The chains of these are those of `bk::custom`, and they have no floor.
ArrayRef<Ways> getCustomWays();
/// These make attributes and types. This fills their part of the fixture.
ArrayRef<Ways> prepareAttrWays(Fixture &fixture);

} // namespace mlir::builderkit::benchmarks

#endif // BUILDERKIT_BENCHMARKS_WAYS_H

//===- Derivation.h - What a chain could leave out --------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_DERIVATION_H
#define BUILDERKIT_DETAIL_DERIVATION_H

#include "BuilderKit/Detail/RegionArg.h"
#include "llvm/ADT/SmallBitVector.h"

namespace mlir::builderkit::detail {

/// Answers, for an op that exists, which of its fields a finisher would work
/// out by itself. It runs the finisher's own steps in a `Rehearsal`, and
/// does not change the op. This is all that the translator knows of the run
/// time.
///
/// A set of fields has a bit for each field of the op's `OpInfo`.
class Derivation {
public:
  /// `callee` is the op that `op` refers to, if that exists by the time the
  /// chain runs.
  Derivation(Operation *op, const OpInfo &info, Operation *callee);
  Derivation(const Derivation &) = delete;
  Derivation &operator=(const Derivation &) = delete;
  ~Derivation() { State::release(actual); }

  /// The op's own fields, and those of its attributes that are no field.
  const Slots &getFields() const { return actual->slots; }
  ArrayRef<NamedAttribute> getOtherAttributes() const {
    return actual->findExtras()->attributes;
  }

  /// Whether a chain that states all the fields meets the recipe's conditions.
  bool isAccepted();

  /// Derives `fields` from the others, and returns those of them that come out
  /// as the op has them. A field that came out wrong may have affected the
  /// others, so call this again on the result until the set stops shrinking.
  llvm::SmallBitVector derive(llvm::SmallBitVector fields);

  /// Whether `field` comes out as the op has it if the chain sets only the
  /// input `flag` for it.
  bool followsFromFlag(unsigned field, unsigned flag);

  /// What a chain that leaves out the fields `derived` knows of a region.
  /// `wantsArguments` is false if the block arguments cannot be worked out.
  RegionPlan planRegion(unsigned field, unsigned index,
                        const llvm::SmallBitVector &derived);

  /// Whether the finisher would create just the ops `constants`, in this order,
  /// if the operands that they define were given as `numbers`.
  bool createsSame(ArrayRef<Operation *> constants, ArrayRef<int64_t> numbers);

  /// Whether the op's verifier would put `attr` back, as it does a cache.
  bool isRestoredByVerifier(NamedAttribute attr) const;

private:
  bool hasResult(const llvm::SmallBitVector &fields) const;
  bool givesSame(State &state, unsigned field);

  Operation *op;
  const OpInfo &info;
  OpBuilder builder;
  /// The op's fields, which each rehearsal starts with.
  State *actual;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_DERIVATION_H

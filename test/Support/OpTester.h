//===- OpTester.h - Drives the builder of any op ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The build generates an `OpTester` for each upstream op. It builds the op from
// the contents of its fields, through the named setters, and reads them from an
// op, through the native accessors.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_SUPPORT_OPTESTER_H
#define BUILDERKIT_TEST_SUPPORT_OPTESTER_H

#include "BuilderKit/Builder.h"
#include "BuilderKit/Detail/Compat.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::builderkit::test {

/// What one field holds. Only the member for its kind is used.
struct Contents {
  Value getValue() const;
  Type getType() const;
  detail::TakenRegion takeRegion(size_t index) const;
  template <class AttrT>
  AttrT getAttr() const {
    return attr ? llvm::cast<AttrT>(attr) : AttrT();
  }
  template <class T>
  T as() const {
    if constexpr (detail::isOptional<T>)
      return number ? T(as<typename T::value_type>()) : std::nullopt;
    else
      return static_cast<T>(number.value_or(0));
  }

  void read(OpOperand &operand);
  void read(OperandRange operands);
  void read(const MutableOperandRange &operands);
  void read(OperandRangeRange operands);
  void readResults(ResultRange results);
  void read(Attribute attribute);
  void read(Block *block);
  void read(SuccessorRange successors);
  void read(Region &region);
  void read(MutableArrayRef<Region> list);
  template <class T>
  void readNumber(T value) {
    if constexpr (!detail::isOptional<T>)
      number = static_cast<uint64_t>(value);
    else if (value)
      readNumber(*value);
  }

  SmallVector<Value> values;
  SmallVector<SmallVector<Value>> groups;
  SmallVector<Type> types;
  Attribute attr;
  std::optional<uint64_t> number;
  SmallVector<Block *> blocks;
  SmallVector<Region *> regions;
};

enum class Route {
  /// `bk::op`, the setters and `build`.
  Build,
  /// `bk::replace`, the setters and `tryBuild`.
  TryReplace,
  /// `bk::from` and `build`.
  From,
  /// Only asks whether the recipe accepts the fields.
  Probe,
  /// These two leave the chain unfinished, in `Run::chain`: that of the
  /// setters,
  /// and that of `bk::from`.
  Lend,
  LendCopy,
  /// Code that is only there to be compiled.
  Never
};

struct Run {
  Contents &operator[](size_t field);

  Route route;
  RewriterBase &rewriter;
  Location loc;
  Operation *source = nullptr;
  std::vector<Contents> fields = {};
  SmallVector<NamedAttribute> discardable = {};
  bool isAccepted = false;
  detail::State *chain = nullptr;
};

/// For an op with a hand-written builder that takes no result types: whether a
/// chain must state them, or its recipe works them out too.
enum class ResultTypes { OnlyNatively, Both, Other };

struct OpTester {
  using BuildFn = Operation *(*)(Run &);
  using ReadFn = void (*)(Operation *, Run &);

  /// Registers the tester. `numbers` lists the values of enums and properties
  /// as "field:value" pairs.
  OpTester(const detail::OpInfo &info, BuildFn build, ReadFn read,
           detail::CheckFn check, const char *numbers, ResultTypes resultTypes);

  /// Reads all fields and discardable attributes of `run.source`.
  void readSource(Run &run) const;
  static llvm::StringMap<const OpTester *> &getAll();

  const detail::OpInfo &info;
  BuildFn build;
  ReadFn read;
  detail::CheckFn check;
  const char *numbers;
  ResultTypes resultTypes;
};

void probe(detail::Owner &chain, Run &run);

template <class T>
void instantiate(T) {}

template <class Op>
auto start(Run &run) {
  return run.route == Route::TryReplace ? replace<Op>(run.rewriter, run.source)
                                        : op<Op>(run.rewriter, run.loc);
}

/// Instantiates the general setters, where the op's fields allow them.
template <class Op>
void callGeneralSetters(Run &run) {
  if constexpr (detail::SpecOf<Op>::shape.splitsOperands)
    (void)start<Op>(run).allOperands(run[0].values);
  if constexpr (detail::SpecOf<Op>::shape.splitsResults)
    (void)start<Op>(run).resultTypes(run[0].types);
  (void)start<Op>(run).attrs(run.discardable);
  (void)start<Op>(run).attrsOf(run.source);
  (void)start<Op>(run).discardableAttr("", run[0].attr);
}

template <class Op>
Operation *copy(Run &run) {
  auto chain = from(run.rewriter, Op(run.source));
  if (run.route == Route::From)
    return std::move(chain).build().getOperation();
  run.chain = &detail::consume(chain, detail::here());
  return nullptr;
}

template <class Op>
LogicalResult checkConstraints(Operation *op) {
  return Op(op).verifyInvariantsImpl();
}

template <class Chain>
Operation *finish(Chain &chain, Run &run) {
  Chain all = std::move(chain).discardableAttrs(run.discardable);
  if (run.route == Route::Build)
    return std::move(all).build().getOperation();
  if (run.route == Route::TryReplace) {
    auto op = std::move(all).tryBuild();
    return succeeded(op) ? op->getOperation() : nullptr;
  }
  if (run.route == Route::Never)
    std::move(all).buildOrFold();
  else
    probe(all, run);
  return nullptr;
}

} // namespace mlir::builderkit::test

#endif // BUILDERKIT_TEST_SUPPORT_OPTESTER_H

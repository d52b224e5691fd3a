//===- VerifierTest.cpp - tryBuild beside mlir::verify --------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "Fixture.h"
#include "mlir/Transforms/DialectConversion.h"

#include <random>

using namespace mlir;

namespace {

struct Verdicts : bk::test::Fixture {
  Verdicts() { context.allowUnregisteredDialects(); }

  template <class T>
  T pick(const SmallVectorImpl<T> &all) {
    return all[random() % all.size()];
  }
  void damage(Operation *root);

  std::mt19937 random{1};
};

} // namespace

/// Makes one change to what is in `root`, which may or may not leave it valid.
void Verdicts::damage(Operation *root) {
  SmallVector<Operation *> ops;
  SmallVector<Block *> blocks;
  SmallVector<Value> values;
  root->getRegion(0).walk([&](Operation *op) { ops.push_back(op); });
  root->walk([&](Block *block) { blocks.push_back(block); });
  root->getParentOp()->walk([&](Block *block) {
    llvm::append_range(values, block->getArguments());
    for (Operation &op : *block)
      llvm::append_range(values, op.getResults());
  });
  Operation *op = pick(ops), *other = pick(ops);
  OpBuilder before(op);
  OperationState unknown(loc, random() % 4 ? "unknown.op" : "scf.unknown");
  switch (random() % 7) {
  case 0:
    if (!op->isAncestor(other))
      op->moveBefore(other);
    break;
  case 1:
    if (op->use_empty() && !op->getNumRegions())
      op->erase();
    break;
  case 2:
    if (op->getNumOperands())
      op->setOperand(random() % op->getNumOperands(), pick(values));
    break;
  case 3:
    if (op->getNumSuccessors())
      op->setSuccessor(pick(blocks), random() % op->getNumSuccessors());
    break;
  case 4:
    unknown.addSuccessors(pick(blocks));
    before.create(unknown);
    break;
  case 5:
    unknown.addRegion()->emplaceBlock();
    unknown.addOperands(pick(values));
    before.create(unknown);
    break;
  default:
    before.createBlock(op->getParentRegion(), op->getParentRegion()->end());
    unknown.addOperands(pick(values));
    if (random() % 4)
      before.create(unknown);
  }
}

TEST_F(Verdicts, AgreeOnDamagedOps) {
  b.setListener(nullptr);
  unsigned numValid = 0;
  constexpr unsigned numRounds = 1500;
  for (unsigned round = 0; round != numRounds; ++round) {
    parse(R"(func.func @f(%flag: i1, %x: i32) {
        %early = arith.muli %x, %x : i32
        %0 = scf.execute_region -> i32 {
          %1 = arith.addi %early, %x : i32
          cf.cond_br %flag, ^left, ^right
        ^left:
          %2 = scf.if %flag -> i32 {
            %3 = arith.subi %1, %x : i32
            scf.yield %3 : i32
          } else {
            scf.yield %early : i32
          }
          cf.br ^join(%2 : i32)
        ^right:
          %4 = arith.xori %1, %1 : i32
          cf.br ^join(%4 : i32)
        ^join(%5: i32):
          %6 = scf.for %i = %x to %5 step %1 iter_args(%sum = %x) -> i32 : i32 {
            %7 = arith.addi %sum, %i : i32
            scf.yield %7 : i32
          }
          scf.yield %6 : i32
        }
        %late = arith.muli %x, %x : i32
        return
      })");
    auto root = cast<scf::ExecuteRegionOp>(
        module->getBody()->front().getRegion(0).front().front().getNextNode());
    for (unsigned count = 0; count <= round % 2; ++count)
      damage(root);
    bool isValid = succeeded(verify(root));
    numValid += isValid;
    b.setInsertionPoint(root);
    errors.clear();
    ASSERT_EQ(succeeded(bk::from(b, root).tryBuild()), isValid)
        << errors << bk::test::printGeneric(*module);
  }
  EXPECT_GT(numValid, numRounds / 10);
  EXPECT_LT(numValid, numRounds / 2);
}

TEST_F(Verdicts, DominanceInALongBlockIsExact) {
  SmallVector<Value> values = {value("i32")};
  while (values.size() != 1000)
    values.push_back(
        op<arith::MulIOp>().lhs(values.back()).rhs(values.front()).build());
  b.setInsertionPointAfterValue(values[500]);
  for (size_t distance : {1, 64, 65, 66, 300}) {
    Value later = values[500 + distance], earlier = values[500 - distance];
    expectRefused(op<arith::AddIOp>().lhs(later).rhs(later),
                  "does not dominate");
    EXPECT_TRUE(
        succeeded(op<arith::AddIOp>().lhs(earlier).rhs(earlier).tryBuild()));
  }
}

TEST_F(Verdicts, AReplacedBranchDoesNotCount) {
  parse(R"(func.func @f(%flag: i1, %x: i32) {
      cf.cond_br %flag, ^left, ^join {test.old}
    ^left:
      %0 = arith.muli %x, %x : i32
      cf.br ^join
    ^join:
      return
    })");
  RewritePatternSet patterns(&context);
  patterns.add<bk::test::AnyPattern>(
      &context, [&](Operation *old, RewriterBase &rewriter) -> LogicalResult {
        Block *left = old->getSuccessor(0), *join = old->getSuccessor(1);
        bk::replace<cf::BranchOp>(rewriter, old)
            .dest(left)
            .destOperands({})
            .build();
        rewriter.setInsertionPointToStart(join);
        Value product = left->front().getResult(0);
        return bk::op<arith::AddIOp>(rewriter, loc)
            .lhs(product)
            .rhs(product)
            .tryBuild();
      });
  ConversionTarget target(context);
  target.markUnknownOpDynamicallyLegal(
      [](Operation *op) { return !isa<cf::CondBranchOp>(op); });
  EXPECT_TRUE(
      succeeded(applyFullConversion(*module, target, std::move(patterns))))
      << errors;
  EXPECT_TRUE(verifies());
}

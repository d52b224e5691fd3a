//===- CallbacksTest.cpp - Callbacks that rewrite, under each driver ------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "Fixture.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;

namespace {

enum class Finisher { Build, TryBuild, BuildOrFold };
/// The last is a conversion that fails in the end, and takes everything back.
enum class Driver { None, Greedy, Conversion, WithoutRollback, RolledBack };

using bk::test::AnyPattern;
using bk::test::Rewrite;

/// Checks that it hears of each new op once.
struct Watcher : RewriterBase::Listener {
  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    EXPECT_EQ(known.insert(op).second, !previous.isSet());
  }
  void notifyOperationErased(Operation *op) override { known.erase(op); }

  DenseSet<Operation *> known;
};

constexpr StringLiteral loop = R"(
  func.func @f(%n: index, %m: index, %x: i32) -> i32 {
    %0 = scf.for %i = %n to %m step %n iter_args(%sum = %x) -> i32 {
      %1 = arith.muli %sum, %x : i32
      scf.yield %1 : i32
    } {test.old}
    "test.stuck"() : () -> ()
    return %0 : i32
  })";

struct Callbacks : bk::test::Fixture {
  Callbacks() { context.allowUnregisteredDialects(); }

  /// Rewrites each op that has the attribute `test.old`.
  LogicalResult drive(Driver driver, const Rewrite &rewrite);

  /// Runs `rewrite` on `input` under each driver, and expects `ops` afterwards.
  void expectEverywhere(StringRef input, StringRef ops,
                        const Rewrite &rewrite) {
    for (Driver driver : {Driver::None, Driver::Greedy, Driver::Conversion,
                          Driver::WithoutRollback, Driver::RolledBack}) {
      SCOPED_TRACE("driver " + std::to_string(static_cast<int>(driver)));
      parse(input);
      std::string before = bk::test::printGeneric(*module);
      bool isUndone = driver == Driver::RolledBack;
      EXPECT_EQ(failed(drive(driver, rewrite)), isUndone) << errors;
      EXPECT_TRUE(verifies()) << errors;
      EXPECT_EQ(isUndone ? bk::test::printGeneric(*module) : listOps(),
                isUndone ? before : ops.str());
    }
  }

  /// The same with each finisher, for a pattern that replaces the loop by one
  /// whose body `fill` makes.
  template <class Fill>
  void expectLoop(StringRef body, Fill fill) {
    for (Finisher finisher :
         {Finisher::Build, Finisher::TryBuild, Finisher::BuildOrFold}) {
      SCOPED_TRACE("finisher " + std::to_string(static_cast<int>(finisher)));
      expectEverywhere(loop, (body + " scf.for test.stuck func.return").str(),
                       [&](Operation *op, RewriterBase &rewriter) {
                         return finish(finisher, startLoop(op, rewriter, fill));
                       });
    }
  }

  template <class Chain>
  static LogicalResult finish(Finisher finisher, Chain chain) {
    if (finisher == Finisher::TryBuild)
      return std::move(chain).tryBuild();
    if (finisher == Finisher::Build)
      std::move(chain).build();
    else
      std::move(chain).buildOrFold();
    return success();
  }

  template <class Fill>
  static auto startLoop(Operation *op, RewriterBase &rewriter, Fill fill) {
    auto old = cast<scf::ForOp>(op);
    return bk::replace<scf::ForOp>(rewriter, old)
        .allOperands(old->getOperands())
        .region([=, &rewriter] {
          return fill(rewriter, old, rewriter.getInsertionBlock());
        });
  }
};

} // namespace

LogicalResult Callbacks::drive(Driver driver, const Rewrite &rewrite) {
  if (driver == Driver::None) {
    Watcher watcher;
    module->walk([&](Operation *op) { watcher.known.insert(op); });
    IRRewriter rewriter(&context, &watcher);
    Operation *old = nullptr;
    module->walk(
        [&](Operation *op) { old = op->hasAttr("test.old") ? op : old; });
    rewriter.setInsertionPoint(old);
    LogicalResult result = rewrite(old, rewriter);
    EXPECT_EQ(rewriter.getListener(), &watcher);
    module->walk([&](Operation *op) { EXPECT_TRUE(watcher.known.erase(op)); });
    EXPECT_TRUE(watcher.known.empty());
    return result;
  }
  RewritePatternSet patterns(&context);
  patterns.add<AnyPattern>(&context, rewrite);
  if (driver == Driver::Greedy)
    return applyGreedily(std::move(patterns));
  ConversionTarget target(context);
  target.markUnknownOpDynamicallyLegal([=](Operation *op) {
    return !op->hasAttr("test.old") &&
           (driver != Driver::RolledBack || op->isRegistered());
  });
  ConversionConfig config;
#if LLVM_VERSION_MAJOR >= 22
  config.allowPatternRollback = driver != Driver::WithoutRollback;
#endif
  return applyFullConversion(*module, target, std::move(patterns), config);
}

static Value square(OpBuilder &builder, Value x) {
  return bk::op<arith::MulIOp>(builder, x.getLoc()).lhs(x).rhs(x).build();
}

/// Merges the old body into `block`, and returns its terminator.
static Operation *merge(RewriterBase &rewriter, scf::ForOp old, Block *block) {
  rewriter.mergeBlocks(old.getBody(), block, block->getArguments());
  rewriter.setInsertionPoint(&block->back());
  return &block->back();
}

TEST_F(Callbacks, Create) {
  expectLoop("arith.muli scf.yield",
             [](RewriterBase &rewriter, scf::ForOp, Block *block) {
               return square(rewriter, block->getArgument(1));
             });
}

TEST_F(Callbacks, Merge) {
  expectLoop("arith.muli scf.yield",
             [](RewriterBase &rewriter, scf::ForOp old, Block *block) {
               merge(rewriter, old, block);
             });
}

TEST_F(Callbacks, MergeAndReplaceTheYield) {
  expectLoop("arith.muli arith.muli scf.yield",
             [](RewriterBase &rewriter, scf::ForOp old, Block *block) {
               Operation *yield = merge(rewriter, old, block);
               rewriter.replaceOpWithNewOp<scf::YieldOp>(
                   yield, square(rewriter, yield->getOperand(0)));
             });
}

TEST_F(Callbacks, MergeAndEraseTheYield) {
  expectLoop("arith.muli arith.muli scf.yield",
             [](RewriterBase &rewriter, scf::ForOp old, Block *block) {
               Operation *yield = merge(rewriter, old, block);
               Value result = square(rewriter, yield->getOperand(0));
               rewriter.eraseOp(yield);
               return result;
             });
}

TEST_F(Callbacks, MergeIntoAnInnerOp) {
  expectLoop("arith.muli scf.yield scf.execute_region scf.yield",
             [](RewriterBase &rewriter, scf::ForOp old, Block *block) {
               OpBuilder &plain = rewriter;
               return bk::op<scf::ExecuteRegionOp>(plain, old.getLoc())
                   .region([&] {
                     rewriter.mergeBlocks(old.getBody(),
                                          rewriter.getInsertionBlock(),
                                          block->getArguments());
                   })
                   .tryBuild();
             });
}

TEST_F(Callbacks, MoveTheBlock) {
  expectLoop("arith.muli scf.yield",
             [](RewriterBase &rewriter, scf::ForOp old, Block *block) {
               rewriter.inlineRegionBefore(old.getRegion(), block);
               rewriter.clearInsertionPoint();
               rewriter.eraseBlock(block);
             });
}

TEST_F(Callbacks, MoveAndModifyAnOp) {
  expectLoop("arith.muli scf.yield",
             [](RewriterBase &rewriter, scf::ForOp old, Block *block) {
               Operation *product = &old.getBody()->front();
               rewriter.moveOpBefore(product, block, block->end());
               rewriter.modifyOpInPlace(product, [&] {
                 product->setOperand(0, block->getArgument(1));
               });
               return product->getResult(0);
             });
}

TEST_F(Callbacks, EraseAndHoistItsOwnOps) {
  expectLoop("arith.muli arith.muli scf.yield",
             [](RewriterBase &rewriter, scf::ForOp old, Block *block) {
               Value x = old.getInitArgs()[0];
               rewriter.eraseOp(square(rewriter, x).getDefiningOp());
               Value hoisted = square(rewriter, x);
               rewriter.moveOpBefore(hoisted.getDefiningOp(),
                                     block->getParentOp());
               return square(rewriter, hoisted);
             });
}

/// What follows an attempt that has come to nothing.
static LogicalResult keep(Operation *op, RewriterBase &rewriter) {
  rewriter.modifyOpInPlace(op, [&] { op->removeAttr("test.old"); });
  return success();
}

static constexpr StringLiteral unchanged =
    "arith.muli scf.yield scf.for test.stuck func.return";

TEST_F(Callbacks, FailAfterCreatingOrMoving) {
  for (bool moves : {false, true}) {
    expectEverywhere(
        loop, unchanged, [&](Operation *op, RewriterBase &rewriter) {
          auto fill = [=](RewriterBase &rewriter, scf::ForOp old,
                          Block *block) {
            square(rewriter, block->getArgument(1));
            if (moves)
              rewriter.moveOpBefore(&old.getBody()->front(), block,
                                    block->end());
            return rewriter.notifyMatchFailure(old, "it does not suit");
          };
          std::string before = listOps();
          EXPECT_TRUE(failed(startLoop(op, rewriter, fill).tryBuild()));
          EXPECT_EQ(listOps(), before);
          return keep(op, rewriter);
        });
  }
}

TEST_F(Callbacks, Throw) {
  for (Finisher finisher :
       {Finisher::Build, Finisher::TryBuild, Finisher::BuildOrFold}) {
    expectEverywhere(
        loop, unchanged, [&](Operation *op, RewriterBase &rewriter) {
          auto fill = [](RewriterBase &rewriter, scf::ForOp old, Block *block) {
            bk::op<scf::ExecuteRegionOp>(rewriter, old.getLoc())
                .region([&] {
                  square(rewriter, block->getArgument(1));
                  throw std::runtime_error("no");
                })
                .build();
          };
          OpBuilder::Listener *listener = rewriter.getListener();
          rewriter.setInsertionPointAfter(op);
          EXPECT_THROW((void)finish(finisher, startLoop(op, rewriter, fill)),
                       std::runtime_error);
          EXPECT_EQ(rewriter.getListener(), listener);
          EXPECT_EQ(&*rewriter.getInsertionPoint(), op->getNextNode());
          EXPECT_EQ(listOps(), unchanged);
          return keep(op, rewriter);
        });
  }
}

TEST_F(Callbacks, ThrowWithoutAListener) {
  b.setListener(nullptr);
  Value flag = value("i1");
  auto old = op<scf::IfOp>().condition(flag).thenRegion([] {}).build();
  std::string before = bk::test::printGeneric(*module);
  auto start = [&] {
    return op<scf::IfOp>()
        .condition(flag)
        .thenRegion(bk::take(old.getThenRegion()))
        .elseRegion([] { throw std::runtime_error("no"); });
  };
  EXPECT_THROW(start().build(), std::runtime_error);
  EXPECT_THROW(start().results({}).build(), std::runtime_error);
  EXPECT_EQ(bk::test::printGeneric(*module), before);
  EXPECT_EQ(&*b.getInsertionPoint(), &entry->back());
}

TEST_F(Callbacks, FailureAfterAMergeIsFatal) {
  auto rewrite = [](Operation *op, RewriterBase &rewriter) -> LogicalResult {
    auto fill = [](RewriterBase &rewriter, scf::ForOp old, Block *block) {
      merge(rewriter, old, block);
      return failure();
    };
    return startLoop(op, rewriter, fill).tryBuild();
  };
  parse(loop);
  const char *fatal = "scf.for: tryBuild failed, and cannot restore the IR, "
                      "since a callback has";
  EXPECT_DEATH((void)drive(Driver::Greedy, rewrite), fatal);
#if LLVM_VERSION_MAJOR >= 22
  EXPECT_DEATH((void)drive(Driver::WithoutRollback, rewrite), fatal);
#endif
  // This driver can restore it.
  std::string before = bk::test::printGeneric(*module);
  EXPECT_TRUE(failed(drive(Driver::Conversion, rewrite)));
  EXPECT_EQ(bk::test::printGeneric(*module), before);
}

TEST_F(Callbacks, ListenerHearsOfTheOpBeforeThem) {
  struct : RewriterBase::Listener {
    void notifyOperationInserted(Operation *op,
                                 OpBuilder::InsertPoint) override {
      if (auto loop = dyn_cast<scf::ForOp>(op))
        numWhole += loop.getBody()->empty() && loop.getInductionVar() &&
                    op->hasAttr("test.mark");
    }
    void notifyMatchFailure(Location,
                            function_ref<void(Diagnostic &)>) override {
      ++numFailures;
    }
    int numWhole = 0, numFailures = 0;
  } listener;
  b.setListener(&listener);
  Value n = value("index");
  for (Finisher finisher :
       {Finisher::Build, Finisher::TryBuild, Finisher::BuildOrFold})
    (void)finish(finisher,
                 op<scf::ForOp>()
                     .allOperands({n, n, n})
                     .discardableAttr("test.mark", b.getUnitAttr())
                     .region([&] { (void)b.notifyMatchFailure(loc, "no"); }));
  EXPECT_EQ(listener.numWhole, 3);
  EXPECT_EQ(listener.numFailures, 3);
}

TEST_F(Callbacks, DeadOpsDoNotCount) {
  // Each branch is replaced twice, and then the region moves on.
  StringRef input = R"(
    func.func @f(%x: i32) -> i32 {
      %0 = scf.execute_region -> i32 {
        cf.switch %x : i32, [default: ^exit]
      ^exit:
        scf.yield %x : i32
      } {test.old}
      "test.stuck"() : () -> ()
      return %0 : i32
    })";
  expectEverywhere(
      input, "cf.br scf.yield scf.execute_region test.stuck func.return",
      [](Operation *op, RewriterBase &rewriter) -> LogicalResult {
        Region &region = op->getRegion(0);
        Operation *branch = &region.front().back();
        for (int i = 0; i != 2 && branch; ++i)
          branch = bk::replace<cf::BranchOp>(rewriter, branch)
                       .dest(&region.back())
                       .destOperands({})
                       .tryBuild()
                       .value_or(nullptr);
        auto yield = cast<scf::YieldOp>(region.back().back());
        rewriter.setInsertionPoint(yield);
        if (!branch || failed(bk::from(rewriter, yield).tryBuild()))
          return failure();
        rewriter.eraseOp(yield);
        return bk::replace<scf::ExecuteRegionOp>(rewriter, op)
            .region(bk::take(region))
            .tryBuild();
      });
}

TEST_F(Callbacks, DroppedReplaceRestoresTheInsertionPoint) {
  Value x = square(b, value("i32"));
  (void)bk::replace<arith::AddIOp>(b, x.getDefiningOp()).lhs(x);
  EXPECT_EQ(&*b.getInsertionPoint(), &entry->back());
}

TEST_F(Callbacks, StatesThatPatternsPassThrough) {
  Value x = value("i32");
  Operation *old = square(b, x).getDefiningOp();
  square(b, old->getResult(0));
  EXPECT_TRUE(
      succeeded(bk::replace<arith::ConstantOp>(b, old).index(0).tryBuild()));
  b.setInsertionPointToEnd(entry);
  EXPECT_TRUE(succeeded(op<arith::AddIOp>().lhs(x).rhs(x).tryBuild()));
  b.setInsertionPointToEnd(module->getBody());
  EXPECT_TRUE(succeeded(op<func::FuncOp>()
                            .symName("test")
                            .symVisibility("private")
                            .functionType(type("() -> ()"))
                            .body(bk::noBlocks)
                            .tryBuild()));
}

TEST_F(Callbacks, DominanceAcrossBlocks) {
  parse(R"(func.func @f(%c: i1) {
      cf.cond_br %c, ^left, ^join
    ^left:
      %0 = arith.constant 1 : i32
      cf.br ^below
    ^below:
      cf.br ^join
    ^join:
      return
    })");
  Region &body = module->getBody()->front().getRegion(0);
  entry = &body.front();
  Value x = entry->getNextNode()->front().getResult(0);
  loc = x.getLoc();
  b.setInsertionPointToStart(&body.back());
  expectRefused(op<arith::AddIOp>().lhs(x).rhs(x), "does not dominate");
  expectRefused(op<scf::ExecuteRegionOp>().region([&] { square(b, x); }),
                "'arith.muli' in its region uses a value");
  b.setInsertionPointToStart(body.back().getPrevNode());
  EXPECT_TRUE(succeeded(op<arith::AddIOp>().lhs(x).rhs(x).tryBuild()));
  expectRefused(op<scf::ExecuteRegionOp>().region([&] {
    Value first = square(b, x);
    b.setInsertionPoint(first.getDefiningOp());
    square(b, first);
  }),
                "operand #0 does not dominate this use");
}

TEST_F(Callbacks, ConstantsGoWithAFailedOp) {
  for (bool hasCallback : {false, true}) {
    expectEverywhere(
        loop, unchanged, [&](Operation *op, RewriterBase &rewriter) {
          auto chain = bk::op<scf::ForOp>(rewriter, op->getLoc())
                           .lowerBound(0)
                           .upperBound(8)
                           .step(1);
          EXPECT_TRUE(failed(
              hasCallback
                  ? std::move(chain).region([] { return failure(); }).tryBuild()
                  : std::move(chain).region(bk::noBlocks).tryBuild()));
          EXPECT_EQ(listOps(), unchanged);
          return keep(op, rewriter);
        });
  }
}

TEST_F(Callbacks, ChangesReachTheOpWithResults) {
  Value flag = value("i1"), other = value("i1"), x = value("i32");
  auto change = [&] {
    auto own = cast<scf::IfOp>(b.getInsertionBlock()->getParentOp());
    EXPECT_FALSE(own.getElseRegion().empty());
    own.getConditionMutable().assign(other);
    own->setDiscardableAttr("test.new", b.getUnitAttr());
    own->removeDiscardableAttr("test.gone");
    return x;
  };
  auto branch = op<scf::IfOp>()
                    .condition(flag)
                    .discardableAttr("test.gone", b.getUnitAttr())
                    .thenRegion(change)
                    .elseRegion([&] { return x; })
                    .build();
  EXPECT_EQ(branch.getCondition(), other);
  EXPECT_EQ(branch->getRawDictionaryAttrs(), attr("{test.new}"));
  EXPECT_TRUE(verifies());
}

TEST_F(Callbacks, AllIsCheckedBeforeTheFirst) {
  Value flag = value("i1"), n = value("index");
  auto never = [] { ADD_FAILURE() << "a callback has run"; };
  expectRefused(op<scf::IfOp>().condition(flag).thenRegion(never).elseRegion(
                    [](OpBuilder &, Location, Value) {}),
                "its callback names 1 block arguments");
  expectRefused(op<scf::ForOp>()
                    .lowerBound(n)
                    .upperBound(n)
                    .step(value("i32"))
                    .region(never),
                "failed to verify that all of");
  Operation *old = square(b, n).getDefiningOp();
  b.setInsertionPoint(old);
  expectRefused(op<scf::ForOp>()
                    .lowerBound(n)
                    .upperBound(old->getResult(0))
                    .step(n)
                    .region(never),
                "does not dominate");
  EXPECT_TRUE(failed(bk::replace<scf::ForOp>(b, old)
                         .allOperands({n, n, n})
                         .region(never)
                         .tryBuild()));
}

TEST_F(Callbacks, TakeBodyBeforeAFailureIsFatal) {
  parse(loop);
  EXPECT_DEATH(
      (void)drive(Driver::None,
                  [](Operation *op, RewriterBase &rewriter) -> LogicalResult {
                    auto fill = [](RewriterBase &, scf::ForOp old,
                                   Block *block) {
                      block->getParent()->takeBody(old.getRegion());
                      return failure();
                    };
                    return startLoop(op, rewriter, fill).tryBuild();
                  }),
      "cannot restore the IR, since a callback has moved older IR into it");
}

TEST_F(Callbacks, AnUnknownRewriterIsFatalOnlyAfterACallback) {
  OpBuilder &plain = b;
  Value flag = value("i1");
  auto start = [&] { return bk::op<scf::IfOp>(plain, loc).condition(flag); };
  expectRefused(start().thenRegion(bk::noBlocks), "scf.if");
  EXPECT_DEATH(
      (void)start().thenRegion([] { return failure(); }).tryBuild(),
      "start the chain on the rewriter, or declare bk::Rewriting guard");
  bk::Rewriting guard(b);
  expectRefused(start().thenRegion([] { return failure(); }),
                "its callback failed");
}

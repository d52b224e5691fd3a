//===- MatrixTest.cpp - Every driver, builder and callback ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each cell is one combination of a listener, a builder, a finisher and a
// callback, and runs in a child process whose freed memory is poisoned. That
// takes a while, so test/matrix.test runs it and the other unit tests do not.
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "Fixture.h"
#include "mlir/Transforms/DialectConversion.h"
#include "llvm/ADT/Sequence.h"
#if LLVM_VERSION_MAJOR >= 20
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#endif

#ifdef __linux__
#include <csignal>
#include <malloc.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;

namespace matrix {
namespace {

enum Listener {
  Nobody,
  Plain,
  Walk,
  Greedy,
  WithRollback,
  WithoutRollback,
  NumListeners
};
enum Start { OnRewriter, OnReference, OnCopy, NumStarts };
/// The finisher, and what happens to it once the first callback has acted.
enum Ending {
  Builds,
  BuildThrows,
  Tries,
  CallbackFails,
  VerifierFails,
  TryThrows,
  Folds,
  FoldThrows,
  NumEndings
};
/// What that callback does. All but `MovesPlainly` change IR through the
/// rewriter.
enum Action {
  Creates,
  KeepsItsBuilder,
  Nests,
  NestsAFailure,
  Modifies,
  Erases,
  Replaces,
  MovesTheMatchedOp,
  MovesAFarOp,
  Merges,
  MovesPlainly,
  NumActions
};

/// How a child process ends. Anything else is a crash or a hang.
enum Status { Right = 10, Wrong, CannotRestore, OtherFatalError };

constexpr StringLiteral input = R"(
  func.func @f(%flag: i1, %x: i32, %m: memref<i32>) {
    memref.store %x, %m[] {test.far} : memref<i32>
    memref.store %x, %m[] : memref<i32>
    scf.execute_region {
      memref.store %x, %m[] : memref<i32>
      memref.store %x, %m[] : memref<i32>
      scf.yield
    } {test.old}
    return
  })";

/// One way to put an `scf.if` before the op that has `test.old`.
struct Cell {
  bool throws() const {
    return ending == BuildThrows || ending == TryThrows || ending == FoldThrows;
  }
  bool fails() const {
    return ending != Builds && ending != Tries && ending != Folds;
  }
  bool usesTryBuild() const { return ending >= Tries && ending <= TryThrows; }
  bool lacksTheRewriter() const {
    return listener >= Greedy && start != OnRewriter && !hasGuard;
  }

  /// Whether the op stays, with an error that asks the pattern to fail.
  bool leavesItToTheDriver() const {
    return listener == WithRollback && fails() && action == Merges;
  }

  /// The fatal errors of docs/rewriting.md.
  bool isFatal() const {
    if (lacksTheRewriter())
      return fails() || action == NestsAFailure;
    // A rewriter that neither the chain nor a listener knows moves ops unheard.
    bool isHeard = usesTryBuild() && (start != OnCopy || hasGuard);
    return fails() && !leavesItToTheDriver() &&
           (action >= Merges || (action >= MovesTheMatchedOp && !isHeard));
  }

  /// The one kind that crashes, as it does with the callbacks of a native
  /// builder: a conversion logs a change to the op that only holds the regions,
  /// and the chain cannot erase that op through the rewriter. `bk::Rewriting`
  /// is the remedy.
  bool crashesNativelyToo() const {
    return listener >= WithRollback && lacksTheRewriter() && !statesTypes &&
           !fails() && (action == Modifies || action >= MovesTheMatchedOp);
  }

  /// MLIR's expensive checks forbid these to native code too. Under the walk
  /// driver a pattern may erase no new op, and under the greedy driver it must
  /// not move one in secret.
  bool tripsExpensiveChecks() const {
    if (listener == Walk)
      return fails() || !statesTypes || action == Merges ||
             (action >= Nests && action <= Replaces && action != Modifies);
    return listener == Greedy && action == MovesPlainly;
  }

  /// Only a driver with a log lets a pattern give up after it has changed the
  /// IR.
  bool isAllowed() const {
    if ((listener == Walk && LLVM_VERSION_MAJOR < 20) ||
        (listener == WithoutRollback && LLVM_VERSION_MAJOR < 22))
      return false;
    if (listener == WithRollback)
      return !givesUp || action != MovesPlainly || fails();
    return !givesUp || fails();
  }

  Listener listener;
  Start start;
  Ending ending;
  Action action;
  bool hasGuard, statesTypes, givesUp;
};

class Matrix : public bk::test::Fixture {
protected:
  Status run(const Cell &cell);

private:
  void act(const Cell &cell, OpBuilder &builder, RewriterBase &rewriter,
           Operation *old);
  bool build(const Cell &cell, RewriterBase &rewriter, Operation *old);
  LogicalResult rewrite(const Cell &cell, RewriterBase &rewriter,
                        Operation *old);
  void drive(const Cell &cell);

  Value square(OpBuilder &builder) {
    return bk::op<arith::MulIOp>(builder, loc).lhs(x).rhs(x).build();
  }

  Value x;
  std::optional<OpBuilder> keptBuilder;
  bool hasRun = false, isAsExpected = true;
};

} // namespace

void Matrix::act(const Cell &cell, OpBuilder &builder, RewriterBase &rewriter,
                 Operation *old) {
  Block *block = builder.getInsertionBlock();
  Operation *own = block->getParentOp();
  isAsExpected &= own->getParentOfType<ModuleOp>() == *module;
  switch (cell.action) {
  case KeepsItsBuilder:
    keptBuilder.emplace(builder);
    break;
  case Nests:
  case NestsAFailure:
    isAsExpected &= (cell.action == Nests) ==
                    succeeded(bk::op<scf::ExecuteRegionOp>(builder, loc)
                                  .region([&] {
                                    Value result = square(builder);
                                    return cell.action == Nests
                                               ? result
                                               : FailureOr<Value>(failure());
                                  })
                                  .tryBuild());
    break;
  case Modifies:
    return rewriter.modifyOpInPlace(own, [&] {
      own->setDiscardableAttr("test.mark", rewriter.getUnitAttr());
    });
  case Erases:
    return rewriter.eraseOp(square(builder).getDefiningOp());
  case Replaces:
    return rewriter.replaceOp(square(builder).getDefiningOp(), x);
  case MovesTheMatchedOp:
    return rewriter.moveOpBefore(old, block, block->end());
  case MovesAFarOp:
    return rewriter.moveOpBefore(&old->getBlock()->front(), block,
                                 block->end());
  case Merges:
    rewriter.mergeBlocks(&old->getRegion(0).front(), block);
    return rewriter.eraseOp(&block->back());
  case MovesPlainly:
    return old->getRegion(0).front().front().getNextNode()->moveBefore(
        block, block->end());
  default:
    square(builder);
  }
}

bool Matrix::build(const Cell &cell, RewriterBase &rewriter, Operation *old) {
  std::optional<bk::Rewriting> guard;
  if (cell.hasGuard)
    guard.emplace(rewriter);
  ImplicitLocOpBuilder copy(loc, rewriter);
  OpBuilder &reference = rewriter;
  Value flag = old->getBlock()->getArgument(0);
  auto chain =
      (cell.start == OnRewriter    ? bk::op<scf::IfOp>(rewriter, loc)
       : cell.start == OnReference ? bk::op<scf::IfOp>(reference, loc)
                                   : bk::op<scf::IfOp>(copy))
          .condition(flag)
          .thenRegion([&](OpBuilder &builder, Location) -> FailureOr<Value> {
            act(cell, builder, rewriter, old);
            if (cell.throws())
              throw std::runtime_error("no");
            return cell.ending == CallbackFails ? FailureOr<Value>(failure())
                                                : x;
          })
          .elseRegion([&] { return cell.ending == VerifierFails ? flag : x; });
  if (cell.statesTypes)
    chain = std::move(chain).results(x.getType());
  try {
    if (cell.usesTryBuild())
      return succeeded(std::move(chain).tryBuild());
    if (cell.ending < Tries)
      std::move(chain).build();
    else
      std::move(chain).buildOrFold();
    return true;
  } catch (const std::runtime_error &) {
    return false;
  }
}

LogicalResult Matrix::rewrite(const Cell &cell, RewriterBase &rewriter,
                              Operation *old) {
  if (!old->hasAttrOfType<UnitAttr>("test.old") || std::exchange(hasRun, true))
    return failure();
  OpBuilder::Listener *listener = rewriter.getListener();
  rewriter.setInsertionPoint(old);
  isAsExpected &= build(cell, rewriter, old) != cell.fails() &&
                  rewriter.getListener() == listener;
  if (cell.givesUp && cell.fails())
    return failure();
  if (keptBuilder) {
    keptBuilder->setInsertionPoint(old);
    square(*keptBuilder);
  }
  if (cell.action == Merges)
    rewriter.eraseOp(old);
  else
    rewriter.modifyOpInPlace(old,
                             [&] { old->removeDiscardableAttr("test.old"); });
  return success(!cell.givesUp);
}

void Matrix::drive(const Cell &cell) {
  RewritePatternSet patterns(&context);
  patterns.add<bk::test::AnyPattern>(
      &context, [&](Operation *op, RewriterBase &rewriter) {
        return rewrite(cell, rewriter, op);
      });
  if (cell.listener <= Plain) {
    OpBuilder::Listener plain;
    IRRewriter rewriter(&context, cell.listener == Plain ? &plain : nullptr);
    (void)rewrite(cell, rewriter, entry->back().getPrevNode());
  } else if (cell.listener == Walk) {
#if LLVM_VERSION_MAJOR >= 20
    walkAndApplyPatterns(*module, std::move(patterns));
#endif
  } else if (cell.listener == Greedy) {
    (void)applyGreedily(std::move(patterns));
  } else {
    ConversionTarget target(context);
    target.markUnknownOpDynamicallyLegal(
        [](Operation *op) { return !op->getDiscardableAttr("test.old"); });
    ConversionConfig config;
#if LLVM_VERSION_MAJOR >= 22
    config.allowPatternRollback = cell.listener == WithRollback;
#endif
    (void)applyFullConversion(*module, target, std::move(patterns), config);
  }
}

Status Matrix::run(const Cell &cell) {
  entry = &module->getBody()->front().getRegion(0).front();
  x = entry->getArgument(1);
  std::string before = bk::test::printGeneric(*module);
  drive(cell);
  if (!hasRun || !isAsExpected ||
      cell.leavesItToTheDriver() !=
          StringRef(errors).contains("return failure from the pattern"))
    return Wrong;
  if (cell.leavesItToTheDriver() && !cell.givesUp)
    return Right;
  std::string after = bk::test::printGeneric(*module);
  if (!verifies() || StringRef(after).count("memref.store") != 4)
    return Wrong;
  if (cell.givesUp)
    return after == before ? Right : Wrong;
  // The greedy driver erases an op whose result is not used, unless it holds a
  // store or, in an older MLIR, an op whose effects it does not know.
  bool staysEmpty =
      cell.listener != Greedy ||
      (cell.action == Nests &&
       !scf::ExecuteRegionOp::hasTrait<OpTrait::HasRecursiveMemoryEffects>());
  bool stays =
      !cell.fails() && (staysEmpty || cell.action >= MovesTheMatchedOp);
  return StringRef(after).count("scf.if") == stays &&
                 StringRef(after).contains("test.mark") ==
                     (stays && cell.action == Modifies)
             ? Right
             : Wrong;
}

TEST_F(Matrix, DISABLED_NoCellCrashesOrLosesIR) {
  parse(input);
  mallopt(M_PERTURB, 165);
  llvm::install_fatal_error_handler([](void *, const char *message, bool) {
    _exit(StringRef(message).contains("cannot restore the IR")
              ? CannotRestore
              : OtherFatalError);
  });
  bool hasExpensiveChecks = std::getenv("BUILDERKIT_ASSERTING_MLIR");
  unsigned numSeen = 0, numRun = 0, numFatal = 0, numLeftOut = 0;
  for (int number : llvm::seq(0, int(NumListeners) * NumStarts * NumEndings *
                                     NumActions * 8)) {
    auto next = [&](int count) {
      return std::exchange(number, number / count) % count;
    };
    Cell cell{Listener(next(NumListeners)),
              Start(next(NumStarts)),
              Ending(next(NumEndings)),
              Action(next(NumActions)),
              next(2) == 1,
              next(2) == 1,
              next(2) == 1};
    if (!cell.isAllowed() || (cell.hasGuard && cell.start == OnRewriter))
      continue;
    if (cell.crashesNativelyToo() ||
        (hasExpensiveChecks && cell.tripsExpensiveChecks())) {
      ++numLeftOut;
      continue;
    }
    // A fork is slow under ASan, so there a sample must do.
    if (LLVM_ADDRESS_SANITIZER_BUILD && ++numSeen % 23)
      continue;
    pid_t child = fork();
    if (child == 0) {
      for (int signal : {SIGSEGV, SIGABRT, SIGBUS, SIGILL, SIGTRAP})
        std::signal(signal, SIG_DFL);
      alarm(60);
      _exit(run(cell));
    }
    int status = 0;
    waitpid(child, &status, 0);
    ++numRun;
    numFatal += cell.isFatal();
    EXPECT_EQ(WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
              cell.isFatal() ? CannotRestore : Right)
        << "listener " << cell.listener << " start " << cell.start << " ending "
        << cell.ending << " action " << cell.action << " guard "
        << cell.hasGuard << " types " << cell.statesTypes << " gives up "
        << cell.givesUp;
  }
  llvm::remove_fatal_error_handler();
  llvm::outs() << numRun << " cells, " << numFatal << " of them fatal; "
               << numLeftOut << " left out\n";
}

} // namespace matrix
#endif

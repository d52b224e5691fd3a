//===- Finisher.cpp - build, tryBuild and buildOrFold ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Chain/RegionSources.h"
#include "../Rules/Copies.h"
#include "../Rules/Rules.h"
#include "BuilderKit/Builder.h"
#include "Driver.h"
#include "KeptFields.h"
#include "OlderOps.h"
#include "OpCreation.h"
#include "RegionFiller.h"
#include "Replacing.h"
#include "StaleFields.h"
#include "Verifier.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

namespace {

/// Stands in for the listener while the rules run, and notes the ops that they
/// create, such as the constants for integers.
struct HelperOps : OpBuilder::Listener {
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    // A builder tells of an op either before or after its contents.
    while (!ops.empty() && op->isAncestor(ops.back()))
      ops.pop_back();
    if (ops.empty() || !ops.back()->isAncestor(op))
      ops.push_back(op);
  }

  SmallVector<Operation *, 3> ops;
};

/// Turns the fields of one chain into an op in the IR.
///
/// A failure must leave nothing behind, yet the user's callbacks must run on
/// the real builder, whose listener cannot be made to forget. So a finisher
/// works in silence until the op is sure to stay, or until a callback is due.
/// Then it announces all that it has made, and from there on erases only
/// through `Driver`. docs/rewriting.md states what users can rely on.
///
///   Finisher finisher(state, checkConstraints);
///   if (finisher.make() && finisher.verify())
///     return finisher.keep();
///
/// If the op is neither kept nor folded, the destructor takes it back.
class Finisher {
public:
  /// `check` is null unless for `tryBuild`.
  Finisher(State &state, CheckFn check)
      : owner(state), state(state), builder(state.getBuilder()),
        listener(builder.getListener()), check(check), filler(state) {
    moveToReplaced(state);
  }
  ~Finisher() {
    if (LLVM_UNLIKELY(!isOver))
      takeBack();
  }

  /// Creates the op in its block, fills it, and puts the builder behind it.
  bool make();
  bool verify();
  /// Returns whether the op has folded to `results`, and is gone.
  bool fold(SmallVectorImpl<Value> &results);
  Operation *keep();

private:
  bool settleInputs();
  bool create();
  bool runCallbacks();
  bool addResults();
  void announce(bool withOp);
  void moveBehind();
  void erase(SmallVector<Operation *> doomed, ValueRange kept);
  void takeBack();

  /// The innermost finisher of this thread whose callbacks are running.
  static inline thread_local Finisher *running = nullptr;
  Finisher *const outer = running;

  Owner owner;
  State &state;
  OpBuilder &builder;
  OpBuilder::Listener *listener;
  CheckFn check;
  HelperOps helpers;
  RegionFiller filler;
  OlderOps older;
  std::unique_ptr<MoveLog> log;
  Operation *op = nullptr;
  /// Whether `op` only holds the regions, until they have given the result
  /// types.
  bool isUntyped = false;
  /// Whether the listener has heard of the op's contents, and of the op itself.
  bool isAnnounced = false, isOpAnnounced = false;
  bool isOver = false;
};

} // namespace

/// Settles all fields but the result types.
bool Finisher::settleInputs() {
  // Where a failure is fatal, the look-up inside `create<>` is enough.
  if (((check || state.findExtras()) && !state.expectRegistered()) ||
      !state.check())
    return false;
  state.willVerify = check;
  if (state.isCopy && !forgetStaleFields(state))
    return false;
  if (!applyRules(state) || ((state.getInfo().flags & EqualOperandLists) &&
                             !haveEqualLists(state, FieldKind::Operand)))
    return false;
  if (!check || !lacksResults(state))
    return true;
  OwningOpRef<Operation *> scratch = createUntyped(state, /*mayFail=*/true);
  return scratch &&
         checkConstraintsEarly(state, *scratch, /*hasResults=*/false, check);
}

/// Creates `op` at the insertion point, and tells no listener.
bool Finisher::create() {
  Operation *created =
      isUntyped ? createUntyped(state, check) : createOp(state, check);
  if (!created)
    return false;
  op = created;
  if (state.isCopy)
    removeAddedDefaults(state, op);
  if (Block *block = builder.getInsertionBlock())
    block->getOperations().insert(builder.getInsertionPoint(), op);
  return true;
}

/// Settles the result types that the op does not infer itself.
static bool settleResults(State &state) {
  Extras *extras = state.findExtras();
  return deriveResults(state) &&
         (!extras || !extras->keepsAnnotations || keepAnnotations(state));
}

void Finisher::moveBehind() {
  if (op->getBlock())
    builder.setInsertionPointAfter(op);
  else
    builder.clearInsertionPoint();
}

bool Finisher::make() {
  const OpInfo &info = state.getInfo();
  builder.setListener(&helpers);
  if (!settleInputs())
    return false;
  isUntyped = (info.flags & ResultsFromRegions) && lacksResults(state) &&
              anySource(state, [](RegionSource &source) {
                return source.kind == RegionSource::Callback ||
                       source.kind == RegionSource::Entry;
              });
  if (!(isUntyped || settleResults(state)) || !create() ||
      !(isUntyped || canReplace(state, op->getNumResults())))
    return false;
  if (info.numRegions) {
    builder.setListener(nullptr);
    if ((check && !isUntyped &&
         !checkConstraintsEarly(state, op, /*hasResults=*/true, check)) ||
        !filler.open(op, !isUntyped))
      return false;
    bool hasCallbacks =
        anySource(state, [](RegionSource &source) { return source.isWaiting; });
    if ((hasCallbacks && !runCallbacks()) || (isUntyped && !addResults()))
      return false;
    moveBehind();
  }
  if (!isAnnounced)
    builder.setListener(listener);
  return !state.isCopy || checkKeptFields(state, op);
}

void Finisher::announce(bool withOp) {
  isAnnounced = true;
  isOpAnnounced = withOp;
  OpBuilder::Listener *current = builder.getListener();
  if (!current)
    return;
  for (Operation *helper : helpers.ops)
    announceNew(helper, *current);
  if (withOp && op->getBlock())
    current->notifyOperationInserted(op, {});
  if (op->getNumRegions())
    filler.announce(*current);
}

bool Finisher::runCallbacks() {
  if (check && !checkOperandsDominate(state, op))
    return false;
  builder.setListener(listener);
  Operation *next = op->getBlock() ? op->getNextNode() : nullptr;
  for (Operation *each : {next, getReplaced(state)})
    if (each)
      older.note(each, /*isDeep=*/check);
  if (check) {
    RewriterBase *rewriter = Driver(state).getRewriter();
    log =
        std::make_unique<MoveLog>(op, builder, rewriter ? *rewriter : builder);
  }
  // A listener hears of an op that will be replaced only if it can hear of that
  // too.
  announce(!isUntyped || (op->getBlock() && Driver(state).followsErasures()));
  if (check || isUntyped)
    MoveLog::noteUnannounced(op);

  std::optional<builderkit::Rewriting> guard;
  if (RewriterBase *rewriter = state.getRewriter())
    guard.emplace(*rewriter);
  llvm::SaveAndRestore isRunning(running, this);
  return filler.runCallbacks([&](Operation *terminator) {
    return !(log && log->isNew(terminator)) && Driver(state).mayLeaveDeadOps();
  });
}

/// Puts an op with the result types in the place of the one without.
bool Finisher::addResults() {
  const OpInfo &info = state.getInfo();
  Operation *untyped = op;
  moveBehind();
  // The callbacks may have changed the op.
  if (isAnnounced)
    copyOperandsAndAttributes(state, untyped);
  else
    builder.setListener(&helpers);
  if (!state.check() || !settleResults(state))
    return false;
  bool hasResults =
      lacksResults(state) ||
      llvm::any_of(getFields(info, FieldKind::Result),
                   [&](unsigned field) { return state.slots.count(field); });
  isUntyped = false;
  if (hasResults && !create())
    return false;
  if (hasResults) {
    op->setLoc(untyped->getLoc());
    if (!(info.flags & ResultSegments) && op->getPropertiesStorageSize())
      op->copyProperties(untyped->getPropertiesStorage());
  }

  // A conversion can roll back a move only between ops that it has heard of.
  OpBuilder::Listener *current = isAnnounced ? builder.getListener() : nullptr;
  bool wasAnnounced = std::exchange(isOpAnnounced, isAnnounced);
  if (!wasAnnounced)
    filler.handOver(op, nullptr);
  if (current && op->getBlock() && (hasResults || !wasAnnounced))
    current->notifyOperationInserted(op, {});
  filler.handOver(op, current);
  // The greedy driver queues the ops around each new op, so even a listener
  // that was not told of this one must hear that it goes.
  if (hasResults && wasAnnounced)
    Driver(state).erase(untyped, &op->getRegion(0));
  else if (hasResults)
    IRRewriter(state.getContext(), current).eraseOp(untyped);
  return canReplace(state, op->getNumResults());
}

bool Finisher::verify() {
  bool isParentTyped = true;
  for (Finisher *around = outer; around; around = around->outer)
    isParentTyped &= !around->isUntyped || around->op != op->getParentOp();
  auto isLive = [&](Operation *nested) { return log && log->isNew(nested); };
  bool mayHoldDeadOps =
      (log || filler.hasOlderBlocks()) && Driver(state).mayLeaveDeadOps();
  return (!op->getNumRegions() || filler.checkTerminators()) &&
         verifyInPlace(state, op, check, isParentTyped,
                       mayHoldDeadOps ? function_ref<bool(Operation *)>(isLive)
                                      : nullptr);
}

Operation *Finisher::keep() {
  isOver = true;
  log.reset();
  if (!isAnnounced)
    announce(/*withOp=*/true);
  finishReplacing(state, op);
  return op;
}

/// Erases `doomed`, and the helpers that only those use. `kept` count as in
/// use.
void Finisher::erase(SmallVector<Operation *> doomed, ValueRange kept) {
  auto isDoomed = [&](Operation *user) {
    return llvm::any_of(doomed,
                        [&](Operation *top) { return top->isAncestor(user); });
  };
  SmallVector<Operation *> survivors;
  for (Operation *helper : llvm::reverse(helpers.ops)) {
    // A callback may have erased a helper, so this looks for it before it looks
    // at it.
    if (isAnnounced && llvm::none_of(doomed, [&](Operation *user) {
          return llvm::any_of(user->getOperands(), [&](Value value) {
            return value && value.getDefiningOp() == helper;
          });
        }))
      continue;
    bool isKept = llvm::any_of(
        kept, [&](Value value) { return value.getDefiningOp() == helper; });
    (isKept || !llvm::all_of(helper->getUsers(), isDoomed) ? survivors : doomed)
        .push_back(helper);
  }
  if (isAnnounced) {
    Operation *home = op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
    return Driver(state).erase(doomed, home ? &home->getRegion(0) : nullptr);
  }
  for (Operation *each : doomed) {
    each->dropAllDefinedValueUses();
    each->erase();
  }
  if (listener)
    for (Operation *helper : llvm::reverse(survivors))
      announceNew(helper, *listener);
}

bool Finisher::fold(SmallVectorImpl<Value> &results) {
  if (isAnnounced && !Driver(state).canErase())
    return false;
  Operation *before = op->getBlock() ? op->getPrevNode() : nullptr;
  // A fold in place gives no values, or the op's own.
  if (failed(builder.tryFold(op, results)) || results.empty() ||
      llvm::any_of(results,
                   [&](Value value) { return value.getDefiningOp() == op; }))
    return false;
  isOver = true;
  // A folder may move ops out of the regions, as that of `vector.mask` does.
  SmallVector<Operation *, 1> hoisted;
  if (!isAnnounced && listener && op->getBlock())
    for (Operation *each = op->getPrevNode(); each != before;
         each = each->getPrevNode())
      hoisted.push_back(each);
  Region *giver = filler.giveBack(isAnnounced ? listener : nullptr);
  erase({op}, results);
  for (Operation *each : hoisted) {
    if (giver)
      listener->notifyOperationInserted(
          each, {&giver->front(), giver->front().begin()});
    else if (!filler.hasOlderBlocks())
      announceNew(each, *listener);
  }
  finishReplacing(state, ValueRange(results));
  return true;
}

LLVM_ATTRIBUTE_NOINLINE void Finisher::takeBack() {
  SmallVector<Operation *> doomed;
  if (!isAnnounced) {
    builder.setListener(listener);
    if (op) {
      filler.giveBack(nullptr);
      moveBehind();
      doomed.push_back(op);
    }
    return erase(doomed, {});
  }

  Driver driver(state);
  auto fail = [&](const Twine &cause, const Twine &remedy) {
    state.errors.takeFailure();
    state.errors.fail(Twine(check ? "tryBuild failed" : "a callback threw") +
                      ", and cannot restore the IR, since " + cause + remedy);
  };
  if (!driver.canErase()) {
    fail("only the rewriter can erase an op that its listener has heard of",
         "; start the chain on the rewriter, or declare bk::Rewriting "
         "guard(rewriter) before it");
    reportFailure(state);
  }
  bool rollsBack = driver.rollsBack();
  OlderOps::Finding finding{log ? log->putBack(doomed) : nullptr};
  if (!finding.cause) {
    filler.giveBack(builder.getListener());
    doomed.push_back(op);
    finding = older.findIn(doomed, log.get(), rollsBack, filler.hasSeenMoves());
  }
  moveBehind();
  if (!finding.cause)
    return erase(doomed, {});
  // Such a driver restores the IR from its log, if the op stays and the pattern
  // fails.
  bool driverCan = rollsBack && !finding.isPlainMove;
  fail(Twine("a callback has ") + finding.cause,
       driverCan ? "; return failure from the pattern"
                 : "; check what can fail before that");
  if (!driverCan)
    reportFailure(state);
  emitError(state.getLoc()) << std::string(state.errors.getFailure());
}

/// The short cut of `build`, for an op without regions that needs nothing
/// unusual. Since any failure is fatal, the rules can run inside `create<>`, as
/// the code of a native builder does, and the look-up in there is the only one.
static void fillPlainOp(State &state, OperationState &native) {
  state.setName(native.name);
  const OpInfo &info = state.getInfo();
  if (LLVM_UNLIKELY(!applyRules(state) || !deriveResults(state)))
    reportFailure(state);
  addOperands(state, info, native);
  addResultTypes(state, info, native);
  addSuccessorsAndRegions(state, info, native);
  if (info.setProperties && LLVM_UNLIKELY(!info.setProperties(state, native)))
    reportFailure(state);
}

LLVM_ATTRIBUTE_NOINLINE static Operation *buildInFull(State &state) {
  Finisher finisher(state, /*check=*/nullptr);
  if (!finisher.make())
    reportFailure(state);
  return finisher.keep();
}

Operation *builderkit::detail::build(State *state) {
  constexpr uint16_t unusual = EqualOperandLists | EqualResultLists |
                               ResultSegments | InherentInDictionary |
                               AddsAttributes | Infers;
  const OpInfo &info = state->getInfo();
  if (info.numRegions || (info.flags & unusual) || state->findExtras())
    return buildInFull(*state);
  Owner owner(*state);
  return info.create(state->getBuilder(), *state, fillPlainOp);
}

Operation *builderkit::detail::tryBuild(State *state,
                                        CheckFn checkConstraints) {
  Finisher finisher(*state, checkConstraints);
  if (finisher.make() && finisher.verify())
    return finisher.keep();
  if (const char *failure = state->errors.getFailure())
    emitError(state->getLoc()) << std::string(failure);
  return nullptr;
}

void builderkit::detail::buildOrFold(State *state,
                                     SmallVectorImpl<Value> &results) {
  Finisher finisher(*state, /*check=*/nullptr);
  if (!finisher.make())
    reportFailure(*state);
  if (finisher.fold(results))
    return;
  Operation *op = finisher.keep();
  results.assign(op->result_begin(), op->result_end());
}

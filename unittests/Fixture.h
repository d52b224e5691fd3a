//===- Fixture.h - What the unit tests share --------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_UNITTESTS_FIXTURE_H
#define BUILDERKIT_UNITTESTS_FIXTURE_H

#include "BuilderKit/Builder.h"
#include "Support/Dialects.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "gtest/gtest.h"

namespace bk = mlir::builderkit;

namespace mlir::builderkit::test {

/// Notes what a builder tells its listener: an op's name, "block" or "moved".
struct Recorder : RewriterBase::Listener {
  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    note(previous.isSet() ? "moved" : op->getName().getStringRef());
  }
  void notifyBlockInserted(Block *, Region *previous,
                           Region::iterator) override {
    note(previous ? "moved" : "block");
  }
  void notifyOperationErased(Operation *op) override {
    note("-" + op->getName().getStringRef());
  }
  void note(const Twine &event) {
    events += (events.empty() ? "" : " ") + event.str();
  }

  std::string events;
};

using Rewrite = std::function<LogicalResult(Operation *, RewriterBase &)>;

/// Rewrites each op that has the attribute `test.old`.
struct AnyPattern : RewritePattern {
  AnyPattern(MLIRContext *context, Rewrite rewrite)
      : RewritePattern(MatchAnyOpTypeTag(), 1, context),
        rewrite(std::move(rewrite)) {
    setHasBoundedRewriteRecursion();
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    return op->hasAttr("test.old") ? rewrite(op, rewriter) : failure();
  }

  Rewrite rewrite;
};

/// A rewriter that stands in a function, before its `return`.
class Fixture : public testing::Test {
protected:
  Fixture()
      : context(MLIRContext::Threading::DISABLED), b(&context, &heard),
        loc(FileLineColLoc::get(&context, "input", 3, 4)),
        handler(&context, [this](Diagnostic &diagnostic) {
          errors += diagnostic.str() + "\n";
          errorLoc = diagnostic.getLocation();
        }) {
    loadAllDialects(context);
    module =
        parseSourceString<ModuleOp>("func.func @test() { return }", &context);
    entry = &module->getBody()->front().getRegion(0).front();
    b.setInsertionPointToStart(entry);
  }

  Type type(StringRef text) { return parseType(text, &context); }
  Attribute attr(StringRef text) { return parseAttribute(text, &context); }

  /// A new argument of the function.
  Value value(StringRef typeText) {
    Value argument = entry->addArgument(type(typeText), loc);
    entry->getParentOp()->setAttr(
        "function_type",
        TypeAttr::get(b.getFunctionType(entry->getArgumentTypes(), {})));
    return argument;
  }

  /// Replaces the module.
  void parse(StringRef text) {
    b.clearInsertionPoint();
    module = parseSourceString<ModuleOp>(text, &context);
    ASSERT_TRUE(module) << errors;
  }

  /// Adds an op to the module.
  Operation *declare(StringRef text) {
    // The parser would look for symbols in `text` alone.
    ParserConfig config(&context, /*verifyAfterParse=*/false);
    EXPECT_TRUE(succeeded(parseSourceString(text, module->getBody(), config)) &&
                succeeded(verify(&module->getBody()->back())))
        << errors;
    return &module->getBody()->back();
  }

  /// Adds a function with these arguments and ops, and gives the last `Op` in
  /// it. That becomes the insertion point.
  template <class Op>
  Op given(StringRef arguments, StringRef ops) {
    Op found;
    Operation *function = declare(
        ("func.func @given" + Twine(module->getBody()->getOperations().size()) +
         "(" + arguments + ") {\n" + ops + "\nreturn }")
            .str());
    function->walk([&](Op op) { found = op; });
    found->setLoc(loc);
    entry = &function->getRegion(0).front();
    b.setInsertionPoint(found);
    return found;
  }

  /// The names of the ops in the first function, inner ones first.
  std::string listOps() {
    std::string names;
    module->getBody()->front().getRegion(0).walk([&](Operation *op) {
      names += op->getName().getStringRef().str() + " ";
    });
    return StringRef(names).trim().str();
  }

  template <class Op>
  auto op() {
    return builderkit::op<Op>(b, loc);
  }

  template <class Op, class... Args>
  Op native(Args &&...args) {
    return createNative<Op>(b, loc, std::forward<Args>(args)...);
  }

  LogicalResult applyGreedily(RewritePatternSet patterns) {
#if LLVM_VERSION_MAJOR >= 20
    return applyPatternsGreedily(*module, std::move(patterns));
#else
    return applyPatternsAndFoldGreedily(*module, std::move(patterns));
#endif
  }

  bool verifies() { return succeeded(verify(*module)); }

  /// Checks that `tryBuild` reports `cause` at the op's location, and leaves
  /// the IR, the uses of its values and the insertion point untouched. The
  /// listener hears nothing or, after a callback, that each new op is erased.
  template <class Chain>
  void expectRefused(Chain chain, StringRef cause) {
    std::string before = describe();
    errors.clear();
    heard.events.clear();
    EXPECT_TRUE(failed(std::move(chain).tryBuild())) << cause.str();
    EXPECT_PRED_FORMAT2(testing::IsSubstring, cause.str(), errors);
    EXPECT_TRUE(errorLoc == loc);
    llvm::StringMap<int> balance;
    for (StringRef event : llvm::split(heard.events, ' '))
      if (int change = event.consume_front("-") ? -1 : 1; event.contains('.'))
        balance[event] += change;
    for (const auto &entry : balance)
      EXPECT_EQ(entry.getValue(), 0) << heard.events;
    EXPECT_TRUE(heard.events.empty() ||
                StringRef(heard.events).contains("block"))
        << heard.events;
    EXPECT_EQ(describe(), before);
  }

  /// Checks that the chains of `make` fail with `cause` under both finishers.
  template <class Make>
  void expectAsked(Make make, const std::string &cause) {
    expectRefused(make(), cause);
    EXPECT_DEATH(make().build(), llvm::Regex::escape(cause));
  }

  /// Gives `check` the op that each of the two finishers makes of such a chain.
  template <class Make, class Check>
  void forBoth(const Make &make, const Check &check) {
    check(make().build());
    auto tried = make().tryBuild();
    ASSERT_TRUE(succeeded(tried)) << errors;
    check(*tried);
  }

  /// The same for a check of the first result's type.
  template <class Make>
  void expectType(Make make, StringRef text) {
    forBoth(make, [&](Operation *op) {
      EXPECT_EQ(op->getResult(0).getType(), type(text));
    });
  }

  MLIRContext context;
  Recorder heard;
  IRRewriter b;
  Location loc;
  std::string errors;
  std::optional<Location> errorLoc;
  ScopedDiagnosticHandler handler;
  OwningOpRef<ModuleOp> module;
  Block *entry = nullptr;

private:
  std::string describe() {
    std::string text = printGeneric(*module);
    llvm::raw_string_ostream os(text);
    for (Value argument : entry->getArguments())
      for (OpOperand &use : argument.getUses())
        os << " " << &use;
    if (Block *block = b.getInsertionBlock())
      os << " at " << block
         << std::distance(block->begin(), b.getInsertionPoint());
    return text;
  }
};

} // namespace mlir::builderkit::test

#endif // BUILDERKIT_UNITTESTS_FIXTURE_H

//===- Cases.h - Tests that print the IR they build -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A case builds into a function whose argument types it lists. The program
// runs the cases of the file that its argument names. It verifies each
// function, and prints it under the case's name:
//
//   // CHECK-LABEL: case sum
//   // CHECK: arith.addi %arg0, %arg1
//   CASE(sum, "i32, i32") {
//     bk::op<arith::AddIOp>(b, loc).lhs(arg(0)).rhs(arg(1)).build();
//   }
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_SUPPORT_CASES_H
#define BUILDERKIT_TEST_SUPPORT_CASES_H

#include "BuilderKit/Builder.h"
#include "Dialects.h"
#include "mlir/IR/BuiltinOps.h"

namespace bk = mlir::builderkit;

namespace mlir::builderkit::test {

class Case {
public:
  Case(MLIRContext &context, StringRef name, StringRef argumentTypes);
  Case(const Case &) = delete;
  Case &operator=(const Case &) = delete;
  virtual ~Case();
  virtual void run() = 0;

  /// Ends the function, verifies the module and prints it.
  bool finish();

protected:
  using Mixed = SmallVector<OpFoldResult>;
  using Groups = SmallVector<SmallVector<int64_t, 2>>;

  Value arg(unsigned index) const { return entry->getArgument(index); }
  Type type(StringRef text) const;
  template <class T>
  T type(StringRef text) const {
    return cast<T>(type(text));
  }
  Attribute attr(StringRef text) const;
  AffineMap map(StringRef text) const;
  OpFoldResult at(int64_t number) { return b.getIndexAttr(number); }

  /// Parses one op, and puts it before the function or at the insertion point.
  Operation *declare(StringRef text);
  template <class Op>
  Op declare(StringRef text) {
    return cast<Op>(declare(text));
  }
  Operation *declareHere(StringRef text);
  /// Moves the insertion point to the start of the op's block.
  void enter(Operation *op);
  /// Moves the insertion point out of the function, to the top of the module.
  void enterModule();
  /// Adds a block to the function.
  Block *addBlock(TypeRange arguments = {});

  /// Callbacks that yield nothing, all block arguments, one of them, or
  /// `values`.
  static void nothing(OpBuilder &, Location) {}
  static ValueRange passOn(OpBuilder &, Location, ValueRange all) {
    return all;
  }
  static auto giveArgument(unsigned index) {
    return [=](OpBuilder &, Location, ValueRange all) { return all[index]; };
  }
  template <class... Values>
  static auto give(Values... values) {
    return [=] { return SmallVector<Value>{values...}; };
  }

  /// Creates an op through one of its own builders.
  template <class Op, class... Args>
  Op native(Args &&...args) {
    return createNative<Op>(b, loc, std::forward<Args>(args)...);
  }

  /// Finishes a chain for an attribute or a type, and prints that or the error.
  template <class Chain>
  void show(Chain chain) {
    ScopedDiagnosticHandler handler(context, [](Diagnostic &diagnostic) {
      llvm::outs() << "error: " << diagnostic << "\n";
    });
    if (auto made = std::move(chain).tryBuild(loc); succeeded(made))
      llvm::outs() << *made << "\n";
  }

  /// Runs both at the insertion point, and keeps what `chain` creates. The case
  /// fails unless that prints the same as what `byHand` does.
  void same(function_ref<void()> chain, function_ref<void()> byHand);

  MLIRContext *context;
  OpBuilder b;
  Location loc;
  OwningOpRef<ModuleOp> module;

private:
  Block *entry = nullptr;
  bool hasFailed = false;
};

using CaseFactory = std::unique_ptr<Case> (*)(MLIRContext &);
bool registerCase(const char *file, CaseFactory factory);

} // namespace mlir::builderkit::test

/// `same` for a chain, and a call or a block of statements.
#define SAME(chain, ...) same([&] { chain; }, [&] { __VA_ARGS__; })

#define CASE(name, argumentTypes)                                              \
  namespace {                                                                  \
  struct name##Case : bk::test::Case {                                         \
    using Case::Case;                                                          \
    void run() override;                                                       \
  };                                                                           \
  }                                                                            \
  static const bool name##IsRegistered = bk::test::registerCase(               \
      __FILE__,                                                                \
      [](mlir::MLIRContext &context) -> std::unique_ptr<bk::test::Case> {      \
        return std::make_unique<name##Case>(context, #name, argumentTypes);    \
      });                                                                      \
  void name##Case::run()

#endif // BUILDERKIT_TEST_SUPPORT_CASES_H

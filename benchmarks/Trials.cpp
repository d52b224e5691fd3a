//===- Trials.cpp - How tryBuild scales -----------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Trials.h"
#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include <valgrind/callgrind.h>

using namespace mlir;
using namespace mlir::builderkit::benchmarks;
namespace bk = mlir::builderkit;

template <class Chain>
static Operation *tryOrDie(Chain chain) {
  auto op = std::move(chain).tryBuild();
  if (failed(op))
    llvm::report_fatal_error("a benchmark's op was refused");
  return *op;
}

static Value add(Fixture &f, Value x) {
  return tryOrDie(bk::op<arith::AddIOp>(f.b, f.loc).lhs(x).rhs(x))
      ->getResult(0);
}

static Value addInRegion(Fixture &f, Value x) {
  return tryOrDie(bk::op<scf::ExecuteRegionOp>(f.b, f.loc).region([&] {
           return add(f, x);
         }))
      ->getResult(0);
}

static void startNextBlock(Fixture &f) {
  Block *next = &f.b.getBlock()->getParent()->emplaceBlock();
  tryOrDie(bk::op<cf::BranchOp>(f.b, f.loc).dest(next).destOperands({}));
  f.b.setInsertionPointToEnd(next);
}

void bk::benchmarks::countTrials(Fixture &f, unsigned size) {
  using Make = Value (*)(Fixture &, Value);
  auto measure = [&](const char *name, function_ref<void(Value)> fill) {
    f.clear();
    auto body = [&](OpBuilder &, Location, Value x) {
      CALLGRIND_ZERO_STATS;
      fill(x);
      CALLGRIND_DUMP_STATS_AT(name);
      return x;
    };
    bk::op<LLVM::LLVMFuncOp>(f.b, f.loc)
        .symName("f")
        .functionType(f.llvmSignature)
        .body(body)
        .build();
  };
  auto beforeTerminator = [&](Make make, Value x) {
    Block *block = f.b.getBlock();
    Operation *last = bk::op<LLVM::UnreachableOp>(f.b, f.loc).build();
    f.b.setInsertionPoint(last);
    for (unsigned i = 0; i != size; ++i)
      x = make(f, x);
    last->erase();
    f.b.setInsertionPointToEnd(block);
  };
  // Each op uses a value of the second block, which is the hardest to check.
  auto inEachBlock = [&](Make make, Value x) {
    startNextBlock(f);
    x = add(f, x);
    for (unsigned i = 0; i != size; ++i) {
      startNextBlock(f);
      make(f, x);
    }
    return x;
  };
  measure("Ops before a terminator",
          [&](Value x) { beforeTerminator(add, x); });
  measure("Region ops before a terminator",
          [&](Value x) { beforeTerminator(addInRegion, x); });
  measure("An op in each block", [&](Value x) { inEachBlock(add, x); });
  measure("A region op in each block",
          [&](Value x) { inEachBlock(addInRegion, x); });
  measure("An op in each block of a new region op", [&](Value x) {
    tryOrDie(bk::op<scf::ExecuteRegionOp>(f.b, f.loc).region([&] {
      return inEachBlock(add, x);
    }));
  });
  measure("Ops in the middle of a block", [&](Value x) {
    Block *block = f.b.getBlock();
    Value first = add(f, x);
    for (unsigned i = 0; i != size; ++i)
      x = add(f, x);
    f.b.setInsertionPoint(&*std::next(block->begin(), size / 2));
    for (unsigned i = 0; i != size; ++i)
      add(f, first);
    f.b.setInsertionPointToEnd(block);
  });

  // These three use `build()`, under a listener.
  RewriterBase::Listener listener;
  f.b.setListener(&listener);
  auto branch = [&](Value x, function_ref<Value()> otherwise) {
    return bk::op<scf::IfOp>(f.b, f.loc)
        .condition(f.flag)
        .thenRegion([&] { return x; })
        .elseRegion(otherwise)
        .build()
        .getResult(0);
  };
  measure("With `build()`: region ops in one block", [&](Value x) {
    for (unsigned i = 0; i != size; ++i)
      x = branch(x, [&] { return x; });
  });
  measure("With `build()`: a region op in each block", [&](Value x) {
    for (unsigned i = 0; i != size; ++i) {
      f.b.createBlock(f.b.getBlock()->getParent(),
                      f.b.getBlock()->getParent()->end());
      branch(x, [&] { return x; });
    }
  });
  measure("With `build()`: nested `else` branches, a fortieth as many",
          [&](Value x) {
            std::function<Value(unsigned)> nest = [&](unsigned depth) {
              return depth ? branch(x, [&] { return nest(depth - 1); }) : x;
            };
            nest(size / 40);
          });
  f.b.setListener(nullptr);
}

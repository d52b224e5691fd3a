//===- SurroundingsTest.cpp - Other libraries, and other MLIRs ------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Fixture.h"
#include "Plugin.h"

#ifdef FIRST_PLUGIN
#include <dlfcn.h>
#endif

using namespace mlir;

namespace {
using Surroundings = bk::test::Fixture;

#ifdef FIRST_PLUGIN
TEST_F(Surroundings, SharedLibrariesWorkTogether) {
  auto load = [](const char *path) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    return static_cast<const bk::test::Plugin *>(
        library ? dlsym(library, "plugin") : nullptr);
  };
  const bk::test::Plugin *first = load(FIRST_PLUGIN);
  const bk::test::Plugin *second = load(SECOND_PLUGIN);
  ASSERT_TRUE(first && second) << dlerror();
  ASSERT_NE(first, second);

  Value flag = value("i1");
  EXPECT_TRUE(first->buildIf(b, flag, [&] {
    EXPECT_TRUE(second->buildCall(b, "test", flag)) << errors;
    EXPECT_TRUE(second->buildIf(b, flag, [&] {
      OpBuilder fresh(&context);
      fresh.setInsertionPointToEnd(b.getInsertionBlock());
      EXPECT_TRUE(first->buildCall(fresh, "test", flag)) << errors;
    }));
    EXPECT_FALSE(second->buildCall(b, "absent", flag));
  }));
  EXPECT_TRUE(verifies()) << errors;
  EXPECT_FALSE(
      StringRef(bk::test::printGeneric(*module)).contains("resources"));
}
#endif

// tryBuild tells a wrong input from a result type or region that is still to
// come by the wording of the generated verifier.
TEST_F(Surroundings, TheVerifierHasTheKnownWording) {
  Value index = value("index");
  Value lanes = value("vector<4xf32>");
  expectRefused(
      op<scf::IndexSwitchOp>().arg(lanes).cases({}).defaultRegion([] {}),
      "scf.index_switch: operand 'arg': it must be index");
  expectRefused(op<vector::TransposeOp>().vector(index).permutation({0}),
                "vector.transpose: operand 'vector': it must be");
  // The scratch ops of these have a wrong result, an empty region, and types
  // that do not match.
  EXPECT_TRUE(succeeded(
      op<vector::TransposeOp>().vector(lanes).permutation({0}).tryBuild()));
  EXPECT_TRUE(succeeded(op<scf::IndexSwitchOp>()
                            .arg(index)
                            .cases({})
                            .defaultRegion([] {})
                            .tryBuild()));
  EXPECT_TRUE(succeeded(op<vector::ReductionOp>()
                            .kind(vector::CombiningKind::ADD)
                            .vector(lanes)
                            .tryBuild()))
      << errors;
}

#if LLVM_ADDRESS_SANITIZER_BUILD
TEST_F(Surroundings, TheSanitizerSeesIntoTheArena) {
  const char *list = nullptr;
  {
    auto chain = op<scf::YieldOp>().results({value("i32"), value("i32")});
    bk::detail::State &state = consume(chain, bk::detail::here());
    bk::detail::Owner owner(state);
    list = reinterpret_cast<const char *>(state.slots.getList<Value>(0).data());
    EXPECT_FALSE(__asan_address_is_poisoned(list + sizeof(Value)));
    EXPECT_TRUE(__asan_address_is_poisoned(list + 2 * sizeof(Value)));
  }
  EXPECT_TRUE(__asan_address_is_poisoned(list));
}
#endif

TEST_F(Surroundings, AComparisonHasTheTypeThatItInfers) {
  for (StringRef text : {"i8", "index", "vector<[4]xi32>", "tensor<*xi32>",
                         "tensor<?x2xi32, \"tag\">"}) {
    Value x = value(text);
    auto less = arith::CmpIPredicate::slt;
    EXPECT_EQ(
        op<arith::CmpIOp>().predicate(less).lhs(x).rhs(x).build().getType(),
        native<arith::CmpIOp>(less, x, x).getType());
  }
}

TEST_F(Surroundings, UnknownWordingIsAFailure) {
  auto chain = op<scf::IfOp>().condition(value("i1")).thenRegion([] {});
  Operation *built = bk::detail::tryBuild(
      &consume(chain, bk::detail::here()),
      [](Operation *scratch) -> LogicalResult {
        return scratch->emitOpError("has a first input of the wrong type");
      });
  EXPECT_EQ(built, nullptr);
  EXPECT_EQ(errors, "scf.if: has a first input of the wrong type\n");
}
} // namespace

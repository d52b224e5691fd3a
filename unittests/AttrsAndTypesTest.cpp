//===- AttrsAndTypesTest.cpp - Finishers of attributes and types ----------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/LLVMIR/LLVMAttrs.h"
#include "BuilderKit/IR/BuiltinTypes.h"
#include "Fixture.h"

using namespace mlir;

using AttrsAndTypes = bk::test::Fixture;
using AttrsAndTypesDeathTest = bk::test::Fixture;

TEST_F(AttrsAndTypes, TryBuildReportsThroughTheGivenFunction) {
  std::vector<std::string> heard;
  ScopedDiagnosticHandler listener(&context, [&](Diagnostic &diagnostic) {
    heard.push_back(diagnostic.str());
  });
  auto complain = [&] { return emitError(loc) << "in my parser: "; };
  auto start = [&] {
    return bk::type<VectorType>(b).elementType(b.getF32Type());
  };
  EXPECT_TRUE(succeeded(start().shape({3}).tryBuild(complain)));
  EXPECT_TRUE(failed(start().shape({-3}).tryBuild(complain)));
  EXPECT_TRUE(failed(start().shape(std::nullopt).tryBuild(complain)));
  ASSERT_EQ(heard.size(), 2U);
  for (StringRef message : heard)
    EXPECT_TRUE(message.starts_with("in my parser: builtin.vector: "))
        << message.str();
}

TEST_F(AttrsAndTypes, KnowsWhenItIsComplete) {
  auto half = bk::type<VectorType>(b).shape({3});
  static_assert(!bk::isComplete<decltype(half)>);
  auto whole = std::move(half).elementType(b.getF32Type());
  static_assert(bk::isComplete<decltype(whole)>);
  EXPECT_EQ(std::move(whole).build(), VectorType::get({3}, b.getF32Type()));
}

TEST_F(AttrsAndTypes, TakesLongLists) {
  std::vector<Type> types(100000, b.getF32Type());
  FunctionType type =
      bk::type<FunctionType>(b).inputs(types).results({}).build();
  EXPECT_EQ(type, b.getFunctionType(types, {}));
  EXPECT_EQ(bk::from(type).results(types).build(),
            b.getFunctionType(types, types));
}

TEST_F(AttrsAndTypesDeathTest, BuildRefusesBadInput) {
  EXPECT_DEATH(
      bk::type<VectorType>(b).shape({-3}).elementType(b.getF32Type()).build(),
      "builtin.vector: vector types must have positive");
  EXPECT_DEATH(bk::type<VectorType>(b).shape({3}).elementType(Type()).build(),
               "builtin.vector: parameter 'elementType': it is required");
  EXPECT_DEATH((void)bk::from(VectorType()), "bk::from was given null");
  MLIRContext *none = nullptr;
  EXPECT_DEATH((void)bk::type<VectorType>(none), "has a null context");
  MLIRContext bare(MLIRContext::Threading::DISABLED);
  EXPECT_DEATH(
      bk::attr<LLVM::DIFileAttr>(&bare).name("a").directory("b").build(),
      "llvm.di_file: the dialect 'llvm' is not loaded");
}

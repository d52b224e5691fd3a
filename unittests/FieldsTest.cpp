//===- FieldsTest.cpp - Setters and typestate -----------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Fixture.h"

#include <list>
#include <random>

using namespace mlir;
using Fields = bk::test::Fixture;
using Sizes = std::vector<int32_t>;

static Sizes getSizes(Operation *op, StringRef name = "operandSegmentSizes") {
  return op->getAttrOfType<DenseI32ArrayAttr>(name).asArrayRef().vec();
}

template <class Chain>
static auto withLhs(Chain chain, Value lhs) {
  return std::move(chain).lhs(lhs);
}

TEST_F(Fields, TypeTellsWhatIsMissing) {
  Value x = value("i32");
  Value y = value("i32");
  auto partial = withLhs(op<arith::SubIOp>(), x);
  static_assert(!bk::isComplete<decltype(partial)>);
  static_assert(!std::is_copy_constructible_v<decltype(partial)>);
  auto whole = std::move(partial).rhs(y);
  static_assert(bk::isComplete<decltype(whole)>);
  arith::SubIOp difference = std::move(whole).build();
  EXPECT_EQ(difference.getLhs(), x);
  EXPECT_EQ(difference.getRhs(), y);
  EXPECT_EQ(difference.getType(), x.getType());
}

TEST_F(Fields, ImplicitLocation) {
  ImplicitLocOpBuilder located(loc, b);
  EXPECT_EQ(bk::op<arith::ConstantOp>(located).index(1).build().getLoc(), loc);
}

TEST_F(Fields, LastOptionalValueWinsAndNullClears) {
  Value address = value("!llvm.ptr");
  auto load = [&] {
    return op<LLVM::LoadOp>().addr(address).res(b.getI32Type()).alignment(4);
  };
  EXPECT_EQ(load().alignment(8).build().getAlignment(), 8U);
  EXPECT_FALSE(load().alignment(std::nullopt).build().getAlignment());
  EXPECT_FALSE(load().alignment(IntegerAttr()).build().getAlignment());
  EXPECT_FALSE(load().alignment(std::optional<int>()).build().getAlignment());
  EXPECT_EQ(load().alignment(std::optional<int>(16)).build().getAlignment(),
            16U);
  EXPECT_TRUE(load().volatile_().build().getVolatile_());
  EXPECT_TRUE(load().volatile_(b.getUnitAttr()).build().getVolatile_());
  EXPECT_FALSE(load().volatile_().volatile_(false).build().getVolatile_());
  EXPECT_FALSE(op<LLVM::ReturnOp>().arg(address).arg(Value()).build().getArg());
}

TEST_F(Fields, ListsComeFromAnyRange) {
  Value x = value("i32");
  Value y = value("f32");
  auto operandsOf = [&](const auto &list) {
    func::CallOp call =
        op<func::CallOp>().callee("test").operands(list).build();
    EXPECT_EQ(call.getNumResults(), 0U);
    return std::vector<Value>(call.operand_begin(), call.operand_end());
  };
  std::vector<Value> both = {x, y};
  EXPECT_EQ(operandsOf(both), both);
  EXPECT_EQ(operandsOf(ValueRange(both)), both);
  EXPECT_EQ(operandsOf(llvm::drop_begin(ValueRange(both))),
            std::vector<Value>{y});
  EXPECT_EQ(operandsOf(native<func::ReturnOp>(both)->getOperands()), both);
  EXPECT_EQ(operandsOf(std::list<Value>{x, y}), both);
  EXPECT_EQ(operandsOf(entry->getArguments()), both);
  EXPECT_EQ(operandsOf(llvm::reverse(both)), std::vector<Value>({y, x}));
  EXPECT_EQ(operandsOf(x), std::vector<Value>{x});
  auto one = op<arith::ConstantOp>().index(1).build();
  EXPECT_EQ(operandsOf(one), std::vector<Value>{one});
  EXPECT_EQ(operandsOf(one->getResults()), std::vector<Value>{one});
}

TEST_F(Fields, ChainOutlivesItsArguments) {
  Value buffer = value("memref<4x4xf32>");
  Value i = value("index");
  Value j = value("index");
  auto braces = op<memref::LoadOp>().indices({i, j});
  auto range = op<memref::LoadOp>().indices(std::vector<Value>{j, i});
  auto text = op<cf::AssertOp>().msg(std::string(100, 'a') + Twine(7));
  EXPECT_TRUE(llvm::equal(std::move(braces).memref(buffer).build().getIndices(),
                          ValueRange{i, j}));
  EXPECT_TRUE(llvm::equal(std::move(range).memref(buffer).build().getIndices(),
                          ValueRange{j, i}));
  EXPECT_EQ(std::move(text).arg(value("i1")).build().getMsg().str(),
            std::string(100, 'a') + "7");
}

TEST_F(Fields, SegmentSizesAreComputed) {
  Value n = value("index");
  EXPECT_EQ(getSizes(op<memref::AllocOp>()
                         .memref(type("memref<?xf32>"))
                         .dynamicSizes(n)
                         .build()),
            Sizes({1, 0}));
#if LLVM_VERSION_MAJOR >= 20
  auto call =
      op<LLVM::CallOp>().callee("f").calleeOperands(n).result(Type()).build();
  EXPECT_EQ(getSizes(call), Sizes({1, 0}));
  EXPECT_EQ(getSizes(call, "op_bundle_sizes"), Sizes());
#endif
}

TEST_F(Fields, NestedListsAndSuccessors) {
  Value x = value("i32");
  Value y = value("i32");
  Block *first = &entry->getParent()->emplaceBlock();
  Block *second = &entry->getParent()->emplaceBlock();
  auto branch = op<cf::SwitchOp>()
                    .flag(x)
                    .defaultDestination(first)
                    .defaultOperands(y)
                    .cases({1, 2, 3})
                    .caseDestinations({second, first, second})
                    .caseOperands({{x, y}, {}, {y}})
                    .build();
  EXPECT_EQ(getSizes(branch), Sizes({1, 1, 3}));
  EXPECT_EQ(getSizes(branch, "case_operand_segments"), Sizes({2, 0, 1}));
  EXPECT_TRUE(llvm::equal(branch.getCaseOperands(0), ValueRange{x, y}));
  EXPECT_TRUE(llvm::equal(branch->getSuccessors(),
                          ArrayRef{first, second, first, second}));
}

TEST_F(Fields, UnnamedFieldsHaveSetters) {
  Value x = value("i32");
  Value y = value("i32");
  Operation *product = op<LLVM::UMulWithOverflowOp>()
                           .operand1(y)
                           .operand0(x)
                           .res(type("!llvm.struct<(i32, i1)>"))
                           .build();
  EXPECT_TRUE(llvm::equal(product->getOperands(), ValueRange{x, y}));
  EXPECT_TRUE(verifies());
}

TEST_F(Fields, PropertyIsNoDiscardableAttribute) {
  Value x = value("i32");
  auto add = [&] { return op<LLVM::AddOp>().lhs(x).rhs(x); };
  constexpr auto nsw = LLVM::IntegerOverflowFlags::nsw;
  LLVM::AddOp sum = add().overflowFlags(nsw).build();
  EXPECT_EQ(sum.getOverflowFlags(), nsw);
  EXPECT_TRUE(sum->getRawDictionaryAttrs().empty());
  EXPECT_EQ(bk::from(b, sum).build().getOverflowFlags(), nsw);
  EXPECT_EQ(add()
                .attrs(cast<DictionaryAttr>(sum->getPropertiesAsAttribute()))
                .build()
                .getOverflowFlags(),
            nsw);
  EXPECT_EQ(add()
                .overflowFlags(nsw)
                .overflowFlags(std::nullopt)
                .build()
                .getOverflowFlags(),
            LLVM::IntegerOverflowFlags::none);
}

TEST_F(Fields, IntegersAreNotTruncated) {
  auto constant = [&](StringRef name, const auto &number) {
    return op<arith::ConstantOp>().integer(type(name), number);
  };
  EXPECT_EQ(constant("i8", 255).build().getValue(), attr("-1 : i8"));
  EXPECT_EQ(constant("i128", APInt::getOneBitSet(128, 100)).build().getValue(),
            attr("1267650600228229401496703205376 : i128"));
  expectRefused(
      constant("i8", 256),
      "arith.constant: attribute 'value': 256 does not fit in 8 bits");
  expectRefused(constant("i8", -129), "-129 does not fit in 8 bits");
  expectRefused(constant("f32", 1),
                "expected an integer or index type, but got 'f32'");
  expectRefused(op<arith::ConstantOp>().floating(b.getF16Type(), 1e9),
                "beyond the range of 'f16'");
  Value address = value("!llvm.ptr");
  expectRefused(op<LLVM::GEPOp>()
                    .res(address.getType())
                    .base(address)
                    .elemType(b.getI8Type())
                    .mixedIndices({1LL << 40}),
                "llvm.getelementptr: operand 'dynamicIndices': 1099511627776 "
                "does not fit in 32 signed bits");
}

TEST_F(Fields, SmallFloatsAreOnlyRounded) {
  auto constant = [&](StringRef name, double number) {
    return op<arith::ConstantOp>().floating(type(name), number);
  };
  EXPECT_EQ(constant("f8E4M3FN", -3.1).build().getValue(),
            attr("-3.0 : f8E4M3FN"));
  EXPECT_EQ(constant("f8E4M3FN", 1e-9).build().getValue(),
            attr("0.0 : f8E4M3FN"));
  EXPECT_EQ(constant("f8E5M2", HUGE_VAL).build().getValue(),
            attr("0x7C : f8E5M2"));
  expectRefused(constant("f8E4M3FN", HUGE_VAL), "beyond the range");
#if LLVM_VERSION_MAJOR >= 20
  expectRefused(constant("f4E2M1FN", 1000.0), "beyond the range");
  expectRefused(constant("f4E2M1FN", std::nan("")), "beyond the range");
  expectRefused(constant("f6E3M2FN", HUGE_VAL), "beyond the range");
  expectRefused(constant("f8E8M0FNU", -2.0), "beyond the range");
#endif
}

TEST_F(Fields, BadElementsAreNamed) {
  Value lanes = value("vector<4x4xf32>");
  auto extract = [&] { return op<vector::ExtractOp>().source(lanes); };
  expectRefused(
      extract().mixedPosition({0, Value()}),
      "vector.extract: operand 'dynamic_position': an element is null");
  expectRefused(extract().mixedPosition({OpFoldResult(attr("1.5"))}),
                "expected an integer, but got '1.5");
  expectRefused(extract().mixedPosition({ShapedType::kDynamic}),
                "element 0 is the integer that marks a dynamic entry");
  expectRefused(
      op<memref::LoadOp>().memref(value("memref<4xf32>")).indices({Value()}),
      "memref.load: operand 'indices': element 0 is null");
  expectRefused(op<arith::AddIOp>().lhs(lanes).rhs(Value()),
                "arith.addi: operand 'rhs': it is required, but is null");
  expectRefused(op<cf::BranchOp>().dest(nullptr),
                "cf.br: successor 'dest': it is required, but is null");
  expectRefused(op<arith::ExtFOp>().in(lanes).out(Type()),
                "arith.extf: result 'out': it is required, but is null");
}

TEST_F(Fields, GeneralSetters) {
  Value x = value("i32");
  Value y = value("i32");
  NamedAttribute less = b.getNamedAttr("predicate", attr("2"));
  NamedAttribute mark = b.getNamedAttr("test.mark", b.getUnitAttr());
  NamedAttribute sizes =
      b.getNamedAttr("operandSegmentSizes", attr("array<i32: 9>"));
  arith::CmpIOp test = op<arith::CmpIOp>()
                           .allOperands({x, y})
                           .attrs({less, mark, sizes})
                           .resultTypes(b.getI1Type())
                           .build();
  EXPECT_EQ(test.getPredicate(), arith::CmpIPredicate::slt);
  EXPECT_EQ(test.getRhs(), y);
  EXPECT_EQ(test->getRawDictionaryAttrs(), b.getDictionaryAttr(mark));

  // A named setter wins, before or after.
  test = op<arith::CmpIOp>()
             .lhs(y)
             .allOperands({x, y})
             .rhs(x)
             .predicate(arith::CmpIPredicate::eq)
             .attrs({less})
             .build();
  EXPECT_TRUE(llvm::equal(test.getOperands(), ValueRange{y, x}));
  EXPECT_EQ(test.getPredicate(), arith::CmpIPredicate::eq);

  auto compare = [&] { return op<arith::CmpIOp>().lhs(x).rhs(y); };
  expectRefused(op<arith::AddIOp>().allOperands({x}),
                "arith.addi: 1 operands do not fit its fields, which take 2");
  expectRefused(compare().attrs({mark}),
                "attribute 'predicate': it is required, but is not set");
  expectRefused(compare().attrs({b.getNamedAttr("predicate", attr("\"slt\""))}),
                "is not of its attribute class");
  expectRefused(compare().attrs({less}).discardableAttr("predicate", attr("2")),
                "it is inherent, not discardable");
}

TEST_F(Fields, GeneralSettersNeedNoRequiredField) {
  Value x = value("i32");
  NamedAttribute mark = b.getNamedAttr("test.mark", b.getUnitAttr());
  func::ReturnOp end = op<func::ReturnOp>()
                           .allOperands({x})
                           .attrs({mark})
                           .resultTypes({})
                           .build();
  EXPECT_TRUE(llvm::equal(end.getOperands(), ValueRange(x)));
  EXPECT_EQ(end->getRawDictionaryAttrs(), b.getDictionaryAttr(mark));
}

TEST_F(Fields, TakesAVectorOfBool) {
  Value index = value("index");
  vector::TransferReadOp read = op<vector::TransferReadOp>()
                                    .base(value("memref<?x?xf32>"))
                                    .indices({index, index})
                                    .padding(value("f32"))
                                    .permutationMap(b.getMultiDimIdentityMap(2))
                                    .vector(type("vector<2x4xf32>"))
                                    .inBounds(std::vector<bool>{true, false})
                                    .build();
  EXPECT_EQ(read.getInBoundsAttr(), b.getBoolArrayAttr({true, false}));
}

/// Calls the numbered setters of `vector.transfer_read` in the given order. The
/// required ones that are still open are the bits of `Open`.
template <unsigned Open, class Chain, class Set>
static Operation *setInOrder(Chain chain, ArrayRef<unsigned> order,
                             const Set &set) {
  if constexpr (Open == 0)
    if (order.empty())
      return std::move(chain).build();
  auto next = [&](auto index) -> Operation * {
    constexpr unsigned bit = index < 3 ? 1U << index : 0;
    if constexpr (index >= 3 || (Open & bit))
      if (order.front() == index)
        return setInOrder<Open & ~bit>(set(std::move(chain), index),
                                       order.drop_front(), set);
    return nullptr;
  };
  using std::integral_constant;
  for (Operation *op : {next(integral_constant<unsigned, 0>()),
                        next(integral_constant<unsigned, 1>()),
                        next(integral_constant<unsigned, 2>()),
                        next(integral_constant<unsigned, 3>()),
                        next(integral_constant<unsigned, 4>())})
    if (op)
      return op;
  return nullptr;
}

TEST_F(Fields, RandomChainsMatchTheNativeBuilder) {
  std::mt19937 random(2633);
  SmallVector<Value> pool;
  while (pool.size() != 8)
    pool.push_back(value("index"));
  Type lanes = type("vector<4xf32>");
  AffineMap map = b.getDimIdentityMap();
  for (size_t length :
       {0, 1, 2, 3, 4, 5, 16, 17, 200, 250, 257, 4096, 100000}) {
    for (int round = 0; round != (length > 1000 ? 2 : 20); ++round) {
      auto pick = [&] { return pool[random() % pool.size()]; };
      SmallVector<Value> indices(length);
      std::generate(indices.begin(), indices.end(), pick);
      Value base = pick(), padding = pick(),
            mask = random() % 2 ? pick() : Value();
      bool isInBounds = random() % 2;
      SmallVector<unsigned> order = {0, 1, 2};
      if (mask)
        order.push_back(3);
      if (isInBounds)
        order.push_back(4);
      llvm::shuffle(order.begin(), order.end(), random);

      Operation *built = setInOrder<0b111>(
          op<vector::TransferReadOp>().vector(lanes).permutationMap(map), order,
          [&](auto chain, auto index) {
            if constexpr (index == 0)
              return std::move(chain).base(base);
            else if constexpr (index == 1)
              return std::move(chain).indices(indices);
            else if constexpr (index == 2)
              return std::move(chain).padding(padding);
            else if constexpr (index == 3)
              return std::move(chain).mask(mask);
            else
              return std::move(chain).inBounds({true});
          });
      Operation *expected = native<vector::TransferReadOp>(
          lanes, base, ValueRange(indices), AffineMapAttr::get(map), padding,
          mask, b.getBoolArrayAttr({isInBounds}));
      ASSERT_TRUE(llvm::equal(built->getOperands(), expected->getOperands()));
      ASSERT_TRUE(built->getResultTypes() == expected->getResultTypes());
      ASSERT_EQ(built->getAttrDictionary(), expected->getAttrDictionary());
    }
  }
}

TEST_F(Fields, RandomOptionalFieldsMatchTheNativeBuilder) {
  std::mt19937 random(48);
  Value address = value("!llvm.ptr");
  Type i32 = b.getI32Type();
  for (int round = 0; round != 200; ++round) {
    LLVM::LoadOp expected = native<LLVM::LoadOp>(i32, address);
    auto chain = op<LLVM::LoadOp>().res(i32).addr(address);
    for (unsigned step = random() % 8; step; --step) {
      unsigned number = random() % 64;
      if (unsigned field = random() % 4; field == 0) {
        expected.setAlignment(number);
        chain = std::move(chain).alignment(number);
      } else if (field == 1) {
        expected.setVolatile_(number % 2);
        chain = std::move(chain).volatile_(number % 2 == 1);
      } else if (field == 2) {
        expected.setOrdering(static_cast<LLVM::AtomicOrdering>(number % 3));
        chain = std::move(chain).ordering(
            static_cast<LLVM::AtomicOrdering>(number % 3));
      } else {
        expected.setSyncscope(std::to_string(number));
        chain = std::move(chain).syncscope(Twine(number));
      }
    }
    ASSERT_EQ(std::move(chain).build()->getAttrDictionary(),
              expected->getAttrDictionary());
  }
}

TEST_F(Fields, BuildIsFatalForBadInput) {
  Value x = value("i32");
  EXPECT_DEATH(
      op<arith::AddIOp>().lhs(x).rhs(Value()).build(),
      "arith.addi: operand 'rhs': it is required, but is null .*input");
  EXPECT_DEATH(
      op<arith::ConstantOp>().integer(b.getI8Type(), 300).buildOrFold(),
      "300 does not fit in 8 bits");
  EXPECT_DEATH(op<func::CallOp>().callee("absent").operands({}).build(),
               "func.call: result 'results': no function @absent is visible");
  EXPECT_DEATH(bk::from(b, arith::AddIOp()).build(),
               "arith.addi: bk::from was given a null op");
  auto chain = op<arith::AddIOp>().lhs(x);
  std::move(chain).rhs(x).build();
  // NOLINTNEXTLINE(bugprone-use-after-move)
  EXPECT_DEATH(std::move(chain).rhs(x).build(), "used after std::move");
}

TEST(Dialects, MissingDialectIsExplained) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  std::string error;
  ScopedDiagnosticHandler handler(
      &context, [&](Diagnostic &diagnostic) { error = diagnostic.str(); });
  Block block;
  OpBuilder b(&context);
  b.setInsertionPointToEnd(&block);
  Value x = block.addArgument(b.getF32Type(), b.getUnknownLoc());
  EXPECT_TRUE(failed(bk::op<arith::NegFOp>(b, x.getLoc())
                         .operand(x)
                         .fastmath(arith::FastMathFlags::fast)
                         .tryBuild()));
  EXPECT_EQ(
      error,
      "arith.negf: the dialect 'arith' is not loaded; call loadDialect<>() on "
      "the context or, in a "
      "pass, list the dialect in dependentDialects (getDependentDialects)");
  EXPECT_TRUE(block.empty());
  EXPECT_DEATH(bk::op<arith::ConstantOp>(b, x.getLoc()).index(1).build(),
               "arith.constant.* the dialect may not be loaded");
}

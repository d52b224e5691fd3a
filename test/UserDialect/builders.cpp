//===- builders.cpp - Builders of users' dialects -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-user-dialect builders.cpp | FileCheck %s %check-prefixes
// RUN: %if gxx %{ not %gxx -fsyntax-only -w -DMISTAKE -I%S/.. -I%binary-dir/test/UserDialect %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MISTAKE %}

#include "Support/Cases.h"
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/DerivedAttributeOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/TypeSwitch.h"

// clang-format off
#include "Enums.h.inc"
#include "oddDialect.h.inc"
#include "plainDialect.h.inc"
#define GET_ATTRDEF_CLASSES
#include "Attrs.h.inc"
#define GET_TYPEDEF_CLASSES
#include "Types.h.inc"
#define GET_OP_CLASSES
#include "oddOps.h.inc"
#define GET_OP_CLASSES
#include "plainOps.h.inc"

#include "OddBuilders.h.inc"
#include "OddCustom.h.inc"

using namespace mlir;

#include "Enums.cpp.inc"
#include "oddDialect.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "Attrs.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "Types.cpp.inc"
#define GET_OP_CLASSES
#include "oddOps.cpp.inc"
// clang-format on

namespace odd = acme::compiler::odd;

void odd::OddDialect::initialize() {
  addAttributes<LevelAttr>();
  addTypes<TokenType>();
  addOperations<
#define GET_OP_LIST
#include "oddOps.cpp.inc"
      >();
}

LogicalResult odd::PickOp::inferReturnTypes(MLIRContext *,
                                            std::optional<Location>,
                                            Adaptor adaptor,
                                            SmallVectorImpl<Type> &types) {
  if (adaptor.getBrokenAttr().getValue())
    return failure();
  types.push_back(adaptor.getRights().front().getType());
  return success();
}

LogicalResult odd::WrapOp::inferReturnTypes(MLIRContext *,
                                            std::optional<Location>,
                                            Adaptor adaptor,
                                            SmallVectorImpl<Type> &types) {
  llvm::append_range(types, adaptor.getBody().front().back().getResultTypes());
  return success();
}

// CHECK-LABEL: case custom
// CHECK: "odd.custom"(%arg0) <{level = #odd.level<3>, scale = 5.000000e-01 : f32, shift = -2 : si32}> : (memref<f32>) -> !odd.token
CASE(custom, "memref<f32>") {
  context->loadDialect<odd::OddDialect, plain::PlainDialect>();
  bk::op<odd::CustomOp>(b, loc)
      .buffer(arg(0))
      .level(3)
      .shift(-2)
      .scale(0.5)
      .build();
}

// CHECK-LABEL: case names
// CHECK: "odd.names"(%arg0, %arg1, %arg0, %arg0, %arg0, %arg0, %arg1) {test.mark}
CASE(names, "i32, i32") {
  Value x = arg(0);
  bk::op<odd::NamesOp>(b, loc)
      .else_(arg(1))
      .lhs0(x)
      .tryBuild_(arg(1))
      .discardableAttr_(x)
      .state(x)
      .bk(x)
      .value(x)
      .discardableAttr("test.mark", b.getUnitAttr())
      .build();
}

// CHECK-LABEL: case shadowed
// CHECK: "odd.shadowed"(%arg0, %arg1)
CASE(shadowed, "i32, i32") {
  bk::op<odd::ShadowedOp>(b, loc).first(arg(0)).second(arg(1)).build();
}

// Inference sees the segment sizes and the defaults, and does not run if the
// type is given.
// CHECK-LABEL: case inference
// CHECK: "odd.pick"(%arg0, %arg1) <{broken = true, {{.*}} -> i8
// CHECK: "odd.pick"(%arg0, %arg1) <{broken = false, {{.*}} -> f32
CASE(inference, "i32, f32") {
  auto pick = [&] {
    return bk::op<odd::PickOp>(b, loc).lefts(arg(0)).rights(arg(1));
  };
  pick().build();
  // It would not verify.
  OwningOpRef<odd::PickOp> typed =
      pick().broken(true).result(b.getI8Type()).build();
  typed->print(llvm::outs());
}

// CHECK-LABEL: case inferenceSeesTheRegion
// CHECK:      "odd.wrap"() ({
// CHECK-NEXT:   "odd.pick"(%arg0, %arg1)
// CHECK-NEXT: }) : () -> f32
CASE(inferenceSeesTheRegion, "i32, f32") {
  auto fill = [&] {
    bk::op<odd::PickOp>(b, loc).lefts(arg(0)).rights(arg(1)).build();
  };
  bk::op<odd::WrapOp>(b, loc).body(TypeRange(), fill).build();
}

// CHECK-LABEL: case addedField
// CHECK: "odd.old"(%arg0) <{size = 4 : i64}>
// CHECK: "odd.new"(%arg0) <{size = 4 : i64}>
CASE(addedField, "i32") {
  auto finish = [&](auto chain) {
    std::move(chain).input(arg(0)).size(4).build();
  };
  finish(bk::op<odd::OldOp>(b, loc));
  finish(bk::op<odd::NewOp>(b, loc));
}

// CHECK-LABEL: case wide
// CHECK: "odd.wide"({{(%arg0, %arg1, )+}}%arg0, %arg1) :
CASE(wide, "i32, i32") {
  // clang-format off
  bk::op<odd::WideOp>(b, loc)
      .f99(arg(1)).f98(arg(0)).f97(arg(1)).f96(arg(0)).f95(arg(1))
      .f94(arg(0)).f93(arg(1)).f92(arg(0)).f91(arg(1)).f90(arg(0))
      .f89(arg(1)).f88(arg(0)).f87(arg(1)).f86(arg(0)).f85(arg(1))
      .f84(arg(0)).f83(arg(1)).f82(arg(0)).f81(arg(1)).f80(arg(0))
      .f79(arg(1)).f78(arg(0)).f77(arg(1)).f76(arg(0)).f75(arg(1))
      .f74(arg(0)).f73(arg(1)).f72(arg(0)).f71(arg(1)).f70(arg(0))
      .f69(arg(1)).f68(arg(0)).f67(arg(1)).f66(arg(0)).f65(arg(1))
      .f64(arg(0)).f63(arg(1)).f62(arg(0)).f61(arg(1)).f60(arg(0))
      .f59(arg(1)).f58(arg(0)).f57(arg(1)).f56(arg(0)).f55(arg(1))
      .f54(arg(0)).f53(arg(1)).f52(arg(0)).f51(arg(1)).f50(arg(0))
      .f49(arg(1)).f48(arg(0)).f47(arg(1)).f46(arg(0)).f45(arg(1))
      .f44(arg(0)).f43(arg(1)).f42(arg(0)).f41(arg(1)).f40(arg(0))
      .f39(arg(1)).f38(arg(0)).f37(arg(1)).f36(arg(0)).f35(arg(1))
      .f34(arg(0)).f33(arg(1)).f32(arg(0)).f31(arg(1)).f30(arg(0))
      .f29(arg(1)).f28(arg(0)).f27(arg(1)).f26(arg(0)).f25(arg(1))
      .f24(arg(0)).f23(arg(1)).f22(arg(0)).f21(arg(1)).f20(arg(0))
      .f19(arg(1)).f18(arg(0)).f17(arg(1)).f16(arg(0)).f15(arg(1))
      .f14(arg(0)).f13(arg(1)).f12(arg(0)).f11(arg(1)).f10(arg(0))
      .f9(arg(1)).f8(arg(0)).f7(arg(1)).f6(arg(0)).f5(arg(1))
      .f4(arg(0)).f3(arg(1)).f2(arg(0)).f1(arg(1)).f0(arg(0))
      .build();
  // clang-format on
}

#if LLVM_VERSION_MAJOR >= 20
// SINCE21-LABEL: case properties
// SINCE21: "odd.properties"() <{count = 1 : i64, flag, label = "text", limit = [7 : i32], sizes = array<i64: 2, 3>}>
// SINCE21: "odd.properties"() <{count = 1 : i64, flag, label = "text", limit = [], sizes = array<i64: 2, 3>}>
CASE(properties, "") {
  auto chain = bk::op<odd::PropertiesOp>(b, loc)
                   .label(std::string("text"))
                   .sizes({2, 3});
  auto op = std::move(chain).count(1).limit(7).flag().build();
  bk::from(b, op).limit(std::nullopt).build();
}
#endif

// CHECK-LABEL: case noProperties
// BEFORE23-COUNT-2: "plain.call"(%arg0, %arg0, %arg0, %arg0) {depth = 3 : i64, label = "a", sizes = array<i32: 1, 2>}
// BEFORE23: "plain.call"(%arg0) {depth = 3 : i64, label = "b", sizes = array<i32>}
// SINCE23-COUNT-2: "plain.call"(%arg0, %arg0, %arg0, %arg0) <{depth = 3 : i64, label = "a", sizes = array<i32: 1, 2>}>
CASE(noProperties, "i32") {
  Value x = arg(0);
  auto op = bk::op<plain::CallOp>(b, loc)
                .first(x)
                .groups({{x}, {x, x}})
                .label("a")
                .build();
  bk::from(b, op).build();
  bk::from(b, op).groups({}).label("b").build();
}

// CHECK-LABEL: case traitReadsResults
// CHECK: "odd.split"(%arg0) : (i32) -> (i32, i32)
// CHECK-NEXT: return
CASE(traitReadsResults, "i32, f32") {
  ScopedDiagnosticHandler quiet(context, [](Diagnostic &) {});
  for (Value whole : {arg(0), arg(1)})
    (void)bk::op<odd::SplitOp>(b, loc).whole(whole).tryBuild();
}

// CHECK-LABEL: case typesFromTraits
// CHECK: "odd.forward"(%arg0, %arg1) : (i32, f32) -> (i32, f32)
// CHECK: "odd.forward"(%arg1) : (f32) -> f32
// CHECK: "odd.run"(%arg0) <{target = @f}> : (i32) -> (f32, i1)
// CHECK-NEXT: return
CASE(typesFromTraits, "i32, f32") {
  auto both = bk::op<odd::ForwardOp>(b, loc).inputs({arg(0), arg(1)}).build();
  (void)bk::from(b, both).inputs(arg(1)).tryBuild();
  declare("func.func private @f(i32) -> (f32, i1)");
  ScopedDiagnosticHandler quiet(context, [](Diagnostic &) {});
  for (Value input : {arg(0), arg(1)})
    (void)bk::op<odd::RunOp>(b, loc).target("f").inputs(input).tryBuild();
}

// CHECK-LABEL: case casesGoByName
// CHECK: arith.cmpi slt
// CHECK-COUNT-2: "odd.compare"() <{predicate = 6 : i64}>
CASE(casesGoByName, "i32") {
  OperationState state(loc, "arith.cmpi", {arg(0), arg(0)}, {b.getI1Type()},
                       {b.getNamedAttr("predicate", b.getI64IntegerAttr(2))});
  Operation *less = b.create(state);
  bk::op<odd::CompareOp>(b, loc).attrsOf(less).build();
  (void)bk::op<odd::CompareOp>(b, loc).attrsOf(less).tryBuild();
}

// CHECK-LABEL: case withoutRecipe
// CHECK: "odd.counted"(%arg0, %arg0) <{count = 2 : i64}>
CASE(withoutRecipe, "i32") {
  bk::custom::op<odd::CountedOp>(b, loc).inputs({arg(0), arg(0)}).build();
#ifdef MISTAKE
  // MISTAKE: error: {{.*}}odd.counted: it skips the default builders, {{.*}} use bk::custom, or give it a recipe. {{.*}}def : Recipe<"odd.counted", []>;
  // MISTAKE-NOT: error:
  bk::op<odd::CountedOp>(b, loc).inputs({arg(0)}).build();
#endif
}

// CHECK-LABEL: case customChains
// CHECK: "odd.shadowed"(%arg1, %arg0)
// CHECK: "odd.scoped"(%arg0, %arg1) <{size = 10 : i64}>
// CHECK: "odd.scoped"(%arg1) <{size = 1 : i64}>
CASE(customChains, "i32, i32") {
  bk::custom::op<odd::ShadowedOp>(b, loc).first(arg(0)).second(arg(1)).build();
  int count = 0;
  bk::custom::op<odd::ScopedOp>(b, loc)
      .count(&count)
      .allInputs({arg(0), arg(1)})
      .build();
  bk::custom::op<odd::ScopedOp>(b, loc).allInputs(arg(1)).attrs(count).build();
}

// CHECK-LABEL: case customChainsTakeRegions
// CHECK:      "odd.cases"() ({
// CHECK-NEXT: }, {
// CHECK-NEXT: })
// CHECK-NEXT: "odd.cases"() ({
// CHECK-NEXT: })
CASE(customChainsTakeRegions, "") {
  auto makeRegions = [](size_t count) {
    std::vector<std::unique_ptr<Region>> regions(count);
    for (std::unique_ptr<Region> &region : regions)
      region = std::make_unique<Region>();
    return regions;
  };
  auto two = makeRegions(2);
  bk::custom::op<odd::CasesOp>(b, loc).lent(two).build();
  assert(!two.front() && "the builder has the caller's own elements");
  auto chain = bk::custom::op<odd::CasesOp>(b, loc).lent(makeRegions(1));
  std::move(chain).build();
}

//===- transform.cpp - Transform ops --------------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders transform.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/Func/TransformOps/FuncTransformOps.h"
#include "BuilderKit/Dialect/Linalg/TransformOps/LinalgMatchOps.h"
#include "BuilderKit/Dialect/Linalg/TransformOps/LinalgTransformOps.h"
#include "BuilderKit/Dialect/Transform/IR/TransformOps.h"
#include "BuilderKit/Dialect/Transform/IRDLExtension/IRDLExtensionOps.h"
#include "BuilderKit/Dialect/Transform/PDLExtension/PDLExtensionOps.h"
#include "Support/Cases.h"

#if LLVM_VERSION_MAJOR >= 22
#include "BuilderKit/Dialect/Transform/SMTExtension/SMTExtensionOps.h"
#include "BuilderKit/Dialect/Transform/TuneExtension/TuneExtensionOps.h"
#endif

using namespace mlir;

// CHECK-LABEL: case topSequence{{$}}
// CHECK: transform.sequence failures(propagate) {
// CHECK-NEXT: ^bb0(%{{.*}}: !transform.any_op):
// CHECK-NEXT: }
CASE(topSequence, "") {
  enterModule();
  bk::op<transform::SequenceOp>(b, loc)
      .failurePropagationMode(transform::FailurePropagationMode::Propagate)
      .body(bk::entryBlock)
      .build();
}

// CHECK-LABEL: case innerSequence{{$}}
// CHECK: transform.sequence %arg0 : !transform.any_op -> !transform.any_op failures(propagate) {
// CHECK-NEXT: ^bb0(%[[ARG1:.*]]: !transform.any_op):
// CHECK-NEXT: yield %[[ARG1]] : !transform.any_op
// CHECK-NEXT: }
CASE(innerSequence, "!transform.any_op") {
  SAME(bk::op<transform::SequenceOp>(b, loc)
           .root(arg(0))
           .failurePropagationMode(transform::FailurePropagationMode::Propagate)
           .body(passOn)
           .build(),
       native<transform::SequenceOp>(
           TypeRange(arg(0).getType()),
           transform::FailurePropagationMode::Propagate, arg(0),
           [&](OpBuilder &, Location, BlockArgument x) {
             native<transform::YieldOp>(ValueRange{x});
           }));
}

// CHECK-LABEL: case namedSequence{{$}}
// CHECK: module attributes {transform.with_named_sequence} {
// CHECK-NEXT: transform.named_sequence @same(%[[ARG0:.*]]: !transform.any_op {transform.readonly}) -> !transform.any_op {
// CHECK-NEXT: transform.yield %[[ARG0]] : !transform.any_op
// CHECK-NEXT: }
// CHECK-NEXT: }
CASE(namedSequence, "") {
  enter(declare("module attributes {transform.with_named_sequence} {}"));
  bk::op<transform::NamedSequenceOp>(b, loc)
      .symName("same")
      .functionType(type("(!transform.any_op) -> !transform.any_op"))
      .argAttrs({cast<DictionaryAttr>(attr("{transform.readonly}"))})
      .body(passOn)
      .build();
}

// CHECK-LABEL: case withPatterns{{$}}
// CHECK: transform.with_pdl_patterns {
// CHECK-NEXT: ^bb0(%[[ARG0:.*]]: !transform.any_op):
// CHECK-NEXT: sequence %[[ARG0]] : !transform.any_op failures(propagate) {
// CHECK-NEXT: ^bb0(%{{.*}}: !transform.any_op):
// CHECK-NEXT: }
// CHECK-NEXT: }
CASE(withPatterns, "") {
  enterModule();
  auto sequence = [&](OpBuilder &, Location, Value root) {
    bk::op<transform::SequenceOp>(b, loc)
        .root(root)
        .failurePropagationMode(transform::FailurePropagationMode::Propagate)
        .body(nothing)
        .build();
  };
  bk::op<transform::WithPDLPatternsOp>(b, loc).body(sequence).build();
}

// CHECK-LABEL: case foreachHandle{{$}}
// CHECK: transform.foreach %arg0 : !transform.any_op -> !transform.any_op {
// CHECK-NEXT: ^bb0(%[[ARG1:.*]]: !transform.any_op):
// CHECK-NEXT: transform.yield %[[ARG1]] : !transform.any_op
// CHECK-NEXT: }
CASE(foreachHandle, "!transform.any_op") {
  bk::op<transform::ForeachOp>(b, loc).targets(arg(0)).body(passOn).build();
}

// CHECK-LABEL: case alternatives{{$}}
// CHECK: transform.alternatives %arg0 : !transform.any_op -> !transform.any_op {
// CHECK-NEXT: ^bb0(%[[ARG1:.*]]: !transform.any_op):
// CHECK-NEXT: transform.yield %[[ARG1]] : !transform.any_op
// CHECK-NEXT: }
CASE(alternatives, "!transform.any_op") {
  bk::op<transform::AlternativesOp>(b, loc)
      .scope(arg(0))
      .alternatives(passOn)
      .build();
}

// CHECK-LABEL: case applyPatterns{{$}}
// CHECK: transform.apply_patterns to %arg0 {
// CHECK-NEXT: } : !transform.any_op
CASE(applyPatterns, "!transform.any_op") {
  SAME(bk::op<transform::ApplyPatternsOp>(b, loc)
           .target(arg(0))
           .patterns(nothing)
           .build(),
       native<transform::ApplyPatternsOp>(arg(0)));
}

// CHECK-LABEL: case applyConversion{{$}}
// CHECK: transform.apply_conversion_patterns to %arg0 {
// BEFORE24-NEXT: } {legal_dialects = ["arith"]} : !transform.any_op
// SINCE24-NEXT: } <legal_dialects = ["arith"]> : !transform.any_op
CASE(applyConversion, "!transform.any_op") {
  bk::op<transform::ApplyConversionPatternsOp>(b, loc)
      .target(arg(0))
      .legalDialects("arith")
      .patterns(nothing)
      .build();
}

// CHECK-LABEL: case matchStructured{{$}}
// CHECK: transform.match.structured %arg0 : (!transform.any_op) -> !transform.any_op {
// CHECK-NEXT: ^bb0(%[[ARG1:.*]]: !transform.any_op):
// CHECK-NEXT: transform.match.structured.yield %[[ARG1]] : !transform.any_op
// CHECK-NEXT: }
CASE(matchStructured, "!transform.any_op") {
  bk::op<transform::MatchStructuredOp>(b, loc)
      .current(arg(0))
      .bodyRegion(passOn)
      .build();
}

// CHECK-LABEL: case castAndCall{{$}}
// CHECK: transform.func.cast_and_call @test before %arg0 : (!transform.any_op) -> !transform.any_op
CASE(castAndCall, "!transform.any_op") {
  bk::op<transform::CastAndCallOp>(b, loc)
      .insertionPoint(arg(0))
      .functionName("test")
      .result(type("!transform.any_op"))
      .build();
}

// CHECK-LABEL: case collectMatching{{$}}
// CHECK: transform.irdl.collect_matching in %arg0 : (!transform.any_op) -> !transform.any_op {
// CHECK-NEXT: irdl.dialect @test {
// CHECK-NEXT: irdl.operation @whatever
// CHECK-NEXT: }
// CHECK-NEXT: }
CASE(collectMatching, "!transform.any_op") {
  bk::op<transform::IRDLCollectMatchingOp>(b, loc)
      .root(arg(0))
      .matched(type("!transform.any_op"))
      .body([&] {
        declareHere("irdl.dialect @test { irdl.operation @whatever }");
      })
      .build();
}

// CHECK-LABEL: case replacePayload{{$}}
// CHECK: transform.structured.replace %arg0 {
// CHECK-NEXT: builtin.module {
// CHECK-NEXT: }
// CHECK-NEXT: } : (!transform.any_op) -> !transform.any_op
CASE(replacePayload, "!transform.any_op") {
  bk::op<transform::ReplaceOp>(b, loc)
      .target(arg(0))
      .replacement(type("!transform.any_op"))
      .bodyRegion([&] { declareHere("module {}"); })
      .build();
}

// CHECK-LABEL: case tileUsingFor{{$}}
// CHECK: %{{.*}}, %{{.*}}:2 = transform.structured.tile_using_for %arg0 tile_sizes [4, 0, 8]{{.*}} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
CASE(tileUsingFor, "!transform.any_op") {
  SAME(bk::op<transform::TileUsingForOp>(b, loc)
           .target(arg(0))
           .mixedSizes({4, 0, 8})
           .interchange({})
           .build(),
       native<transform::TileUsingForOp>(arg(0), ArrayRef<int64_t>{4, 0, 8}));
}

// CHECK-LABEL: case vectorize{{$}}
// CHECK: transform.structured.vectorize %arg0 vector_sizes [8] : !transform.any_op
CASE(vectorize, "!transform.any_op") {
  bk::op<transform::VectorizeOp>(b, loc)
      .target(arg(0))
      .mixedVectorSizes({8})
      .build();
}

// CHECK-LABEL: case splitHandle{{$}}
// CHECK: transform.split_handle %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
CASE(splitHandle, "!transform.any_op") {
  SAME(bk::op<transform::SplitHandleOp>(b, loc)
           .handle(arg(0))
           .numResults(3)
           .build(),
       native<transform::SplitHandleOp>(arg(0), 3));
}

#if LLVM_VERSION_MAJOR >= 22
// SINCE22-LABEL: case tunedAlternatives{{$}}
// SINCE22: transform.tune.alternatives<"choice"> -> !transform.any_op {
// SINCE22-NEXT: transform.yield %arg0 : !transform.any_op
// SINCE22-NEXT: }
CASE(tunedAlternatives, "!transform.any_op") {
  bk::op<transform::tune::AlternativesOp>(b, loc)
      .name("choice")
      .alternatives(give(arg(0)))
      .build();
}
#endif

#if LLVM_VERSION_MAJOR >= 22
// SINCE22-LABEL: case constrainedParams{{$}}
// SINCE22: transform.smt.constrain_params(%arg0) : (!transform.param<i64>) -> () {
// SINCE22-NEXT: ^bb0(%{{.*}}: !smt.int):
// SINCE22-NEXT: }
CASE(constrainedParams, "!transform.param<i64>") {
  bk::op<transform::smt::ConstrainParamsOp>(b, loc)
      .params(arg(0))
      .results({})
      .body({type("!smt.int")}, nothing)
      .build();
}
#endif

//===- Example.h - What the code in the manual refers to --------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_DOCS_EXAMPLE_H
#define BUILDERKIT_TEST_DOCS_EXAMPLE_H

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/SparseTensor/IR/SparseTensor.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Transform/IR/TransformOps.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Support/Cases.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;

struct Example : bk::test::Case {
  Example(MLIRContext &context, StringRef name)
      : Case(context, name,
             "i32, i32, index, index, f32, i1, memref<?x?xf32>, "
             "tensor<8x8xf32>, !llvm.ptr") {}

  OpBuilder &builder = b;
  IRRewriter rewriter{b};
  Value x = arg(0), y = arg(1), row = arg(2), column = arg(3), zero = arg(4),
        flag = arg(5), buffer = arg(6), matrix = arg(7), pointer = arg(8),
        maskOrNull;
  Type i32 = x.getType(), f32 = zero.getType(),
       vectorType = type("vector<4xf32>");
  AffineMap permutation = map("(i, j) -> (j)");
};

/// The reference calls each argument by the name of its setter.
struct Sketch {
  OpBuilder &builder;
  Location loc;
  Value base, padding, target, tensor;
  ValueRange indices, initArgs, mixedIndices;
  Type elemType, functionType, res, result, vector;
  StringRef passName, symName;
  AffineMap permutationMap;
  std::function<void()> body, region;
};

#define EXAMPLE(name)                                                          \
  struct name : Example {                                                      \
    using Example::Example;                                                    \
    void run() override;                                                       \
  };                                                                           \
  static const bool name##IsRegistered = bk::test::registerCase(               \
      __FILE__, [](MLIRContext &context) -> std::unique_ptr<bk::test::Case> {  \
        return std::make_unique<name>(context, #name);                         \
      });                                                                      \
  void name::run()

#define SKETCH(name)                                                           \
  struct name : Sketch {                                                       \
    void run();                                                                \
  };                                                                           \
  void name::run()

#endif // BUILDERKIT_TEST_DOCS_EXAMPLE_H

//===- Lowering.cpp - Converts calc to llvm and scf -----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "Calc.h"
#include "Compiler.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;
namespace bk = mlir::builderkit;

namespace {
/// Converts an op to `IntegerOp` or `RealOp`, whatever their fields are called.
template <class From, class IntegerOp, class RealOp = IntegerOp>
struct OneToOne : OpConversionPattern<From> {
  using OpConversionPattern<From>::OpConversionPattern;

  LogicalResult
  matchAndRewrite(From op, typename From::Adaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    auto finish = [&](auto chain) -> LogicalResult {
      return std::move(chain)
          .allOperands(adaptor.getOperands())
          .resultTypes(op.getType())
          .attrs(op->getAttrs())
          .tryBuild();
    };
    return op.getType().isF64() ? finish(bk::replace<RealOp>(rewriter, op))
                                : finish(bk::replace<IntegerOp>(rewriter, op));
  }
};

struct SumToLoop : OpConversionPattern<calc::SumOp> {
  using OpConversionPattern::OpConversionPattern;

  // The term may hold further sums.
  void initialize() { setHasBoundedRewriteRecursion(); }

  LogicalResult
  matchAndRewrite(calc::SumOp op, OpAdaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    Location loc = op.getLoc();
    auto constant = [&] { return bk::op<LLVM::ConstantOp>(rewriter, loc); };
    Value one = constant().integer(rewriter.getI64Type(), 1).build();
    Value zero = constant().zero(op.getType()).build();
    Value end = bk::op<LLVM::AddOp>(rewriter, loc)
                    .lhs(adaptor.getCount())
                    .rhs(one)
                    .build();

    auto addTerm = [&](ImplicitLocOpBuilder &b, Value index, Value total) {
      IRMapping mapping;
      mapping.map(op.getBody()->getArgument(0), index);
      for (Operation &inner : op.getBody()->without_terminator())
        b.clone(inner, mapping);
      Value term = mapping.lookupOrDefault(op.getBody()->back().getOperand(0));
      return bk::op<calc::AddOp>(b).left(total).right(term).build();
    };
    bk::replace<scf::ForOp>(rewriter, op)
        .lowerBound(one)
        .upperBound(end)
        .step(one)
        .initArgs({zero})
        .region(addTerm)
        .build();
    return success();
  }
};

struct Lowering : PassWrapper<Lowering, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Lowering)

  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<LLVM::LLVMDialect, scf::SCFDialect>();
  }

  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    patterns.add<OneToOne<calc::NumberOp, LLVM::ConstantOp>,
                 OneToOne<calc::RealOp, LLVM::SIToFPOp>,
                 OneToOne<calc::AddOp, LLVM::AddOp, LLVM::FAddOp>,
                 OneToOne<calc::MulOp, LLVM::MulOp, LLVM::FMulOp>, SumToLoop>(
        &getContext());
    ConversionTarget target(getContext());
    target.addIllegalDialect<calc::CalcDialect>();
    target.addLegalDialect<LLVM::LLVMDialect, scf::SCFDialect>();
    if (failed(applyPartialConversion(getOperation(), target,
                                      std::move(patterns))))
      signalPassFailure();
  }
};
} // namespace

std::unique_ptr<Pass> calc::createLoweringPass() {
  return std::make_unique<Lowering>();
}

//===- NativeTypes.cpp - What hand-written builders derive ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Modes.h"

#if LLVM_VERSION_MAJOR >= 22
#include "BuilderKit/Detail/Compat.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/TransformOps/LinalgTransformOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/NVGPU/IR/NVGPUDialect.h"
#include "mlir/Dialect/OpenACC/OpenACC.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SMT/IR/SMTOps.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/Dialect/Shape/IR/Shape.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"
#include "mlir/Dialect/SparseTensor/IR/SparseTensor.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Transform/IR/TransformOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Dialect/XeGPU/TransformOps/XeGPUTransformOps.h"

using namespace mlir;
using namespace mlir::builderkit::test;

using NativeTable = llvm::StringMap<NativeTypesFn>;

/// Calls a builder of `Op`, and gives the result types that it has chosen.
template <class Op, class... Args>
static SmallVector<Type> callBuilder(OpBuilder &b, Args &&...args) {
  OperationState state(b.getUnknownLoc(), Op::getOperationName());
  Op::build(b, state, std::forward<Args>(args)...);
  return llvm::to_vector(state.types);
}

/// The arguments are those of a hand-written builder, as `op` has them.
#define NATIVE(Op, ...)                                                        \
  table[Op::getOperationName()] = [](OpBuilder &b, Operation *raw) {           \
    [[maybe_unused]] auto op = cast<Op>(raw);                                  \
    return callBuilder<Op>(b, __VA_ARGS__);                                    \
  }

template <class Op>
static Op findSymbol(Operation *user, SymbolRefAttr name) {
  return SymbolTable::lookupNearestSymbolFrom<Op>(user, name);
}

/// A callback that ends a block as the op's own `region` ends.
static auto endingLike(Region &region) {
  return [&region](OpBuilder &b, Location) { b.clone(region.back().back()); };
}

static void addShapedOps(NativeTable &table) {
  NATIVE(bufferization::CloneOp, op.getInput());
  NATIVE(bufferization::MaterializeInDestinationOp, op.getSource(),
         op.getDest());
  NATIVE(memref::CollapseShapeOp, op.getSrc(), op.getReassociationIndices());
  NATIVE(memref::ExpandShapeOp, op.getStaticOutputShape(), op.getSrc(),
         op.getReassociationIndices(),
         getMixedValues(op.getStaticOutputShape(), op.getOutputShape(), b));
  NATIVE(memref::ReinterpretCastOp, op.getSource(), op.getMixedOffsets()[0],
         op.getMixedSizes(), op.getMixedStrides());
  NATIVE(memref::SubViewOp, op.getSource(), op.getMixedOffsets(),
         op.getMixedSizes(), op.getMixedStrides());
  NATIVE(memref::TransposeOp, op.getIn(), op.getPermutationAttr());
  NATIVE(tensor::CollapseShapeOp, op.getSrc(), op.getReassociationIndices());
  NATIVE(tensor::ConcatOp, op.getDim(), op.getInputs());
  NATIVE(tensor::EmptyOp, op.getMixedSizes(), op.getType().getElementType(),
         op.getType().getEncoding());
  NATIVE(tensor::ExtractSliceOp, op.getSource(), op.getMixedOffsets(),
         op.getMixedSizes(), op.getMixedStrides());
  NATIVE(tensor::FromElementsOp, op.getElements());
  NATIVE(tensor::PadOp, Type(), op.getSource(),
         getMixedValues(op.getStaticLow(), op.getLow(), b),
         getMixedValues(op.getStaticHigh(), op.getHigh(), b));
  NATIVE(tensor::SplatOp, op.getInput(), op.getType().getShape(),
         op.getDynamicSizes());
  NATIVE(vector::ContractionOp, op.getLhs(), op.getRhs(), op.getAcc(),
         op.getIndexingMaps(), op.getIteratorTypes());
  NATIVE(vector::ExtractStridedSliceOp, op.getSource(),
         extractFromIntegerArrayAttr<int64_t>(op.getOffsets()),
         extractFromIntegerArrayAttr<int64_t>(op.getSizes()),
         extractFromIntegerArrayAttr<int64_t>(op.getStrides()));
  NATIVE(vector::OuterProductOp, op.getLhs(), op.getRhs(),
         op.getAcc() ? op.getAcc() : op.getResult());
  NATIVE(vector::ReductionOp, op.getKind(), op.getVector());
  NATIVE(vector::TransposeOp, op.getVector(), op.getPermutation());
  NATIVE(vector::TypeCastOp, op.getMemref());
  NATIVE(shard::AllReduceOp, op.getInput(), op.getGrid(), op.getGridAxes(),
         op.getReduction());
  NATIVE(shard::AllSliceOp, op.getInput(),
         findSymbol<shard::GridOp>(op, op.getGridAttr()), op.getGridAxes(),
         op.getSliceAxis().getSExtValue());
  NATIVE(shard::GridShapeOp, findSymbol<shard::GridOp>(op, op.getGridAttr()),
         op.getAxes());
  NATIVE(shard::ShardShapeOp, op.getDims(),
         llvm::to_vector(op.getDimsDynamic()), op.getSharding(),
         op.getDeviceDynamic());
  table["shard.process_multi_index"] = [](OpBuilder &b, Operation *raw) {
    using Op = shard::ProcessMultiIndexOp;
    auto op = cast<Op>(raw);
    return op.getAxes().empty()
               ? callBuilder<Op>(
                     b, findSymbol<shard::GridOp>(op, op.getGridAttr()))
               : callBuilder<Op>(b, op.getGrid(), op.getAxes());
  };
}

template <class Op>
static void addAllocation(NativeTable &table) {
  // The builder takes no layout.
  table[Op::getOperationName()] = [](OpBuilder &b, Operation *raw) {
    auto op = cast<Op>(raw);
    MemRefType own = op.getType();
    Type plain = callBuilder<Op>(
                     b, getMixedValues(own.getShape(), op.getDynamicSizes(), b),
                     own.getElementType(), own.getMemorySpace())
                     .front();
    return SmallVector<Type>{
        MemRefType(MemRefType::Builder(cast<MemRefType>(plain))
                       .setLayout(own.getLayout()))};
  };
}

static void addControlOps(NativeTable &table) {
  NATIVE(affine::AffineDelinearizeIndexOp, op.getLinearIndex(),
         op.getMixedBasis());
  NATIVE(affine::AffineLinearizeIndexOp, op.getMultiIndex(),
         op.getMixedBasis());
  NATIVE(affine::AffineForOp, 0, 1, 1, op.getInits());
  NATIVE(affine::AffineLoadOp, op.getMemref(), op.getMap(), op.getIndices());
  NATIVE(async::AwaitOp, op.getOperand());
  NATIVE(async::CallOp, findSymbol<async::FuncOp>(op, op.getCalleeAttr()),
         op.getOperands());
  NATIVE(emitc::CallOp, findSymbol<emitc::FuncOp>(op, op.getCalleeAttr()),
         op.getOperands());
  NATIVE(func::CallIndirectOp, op.getCallee(), op.getCalleeOperands());
  NATIVE(func::CallOp, findSymbol<func::FuncOp>(op, op.getCalleeAttr()),
         op.getOperands());
  NATIVE(scf::ForOp, op.getLowerBound(), op.getUpperBound(), op.getStep(),
         op.getInitArgs());
  NATIVE(scf::ForallOp, op.getMixedUpperBound(), op.getOutputs(),
         op.getMapping());
  NATIVE(scf::IfOp, op.getCondition(), endingLike(op.getThenRegion()));
  NATIVE(scf::ParallelOp, op.getLowerBound(), op.getUpperBound(), op.getStep(),
         op.getInitVals());
  NATIVE(shape::AssumingOp, op.getWitness(), [&](OpBuilder &, Location) {
    return SmallVector<Value, 2>(op.getBody()->back().getOperands());
  });
  NATIVE(shape::ReduceOp, op.getShape(), op.getInitVals());
  NATIVE(sparse_tensor::ForeachOp, op.getTensor(), op.getInitArgs(), nullptr);
  NATIVE(sparse_tensor::IterateOp, op.getIterSpace(), op.getInitArgs());
  NATIVE(sparse_tensor::CoIterateOp, op.getIterSpaces(), op.getInitArgs(), 0U);
}

template <class... Ops>
static void addDataOps(NativeTable &table) {
  ((table[Ops::getOperationName()] =
        [](OpBuilder &b, Operation *op) {
          // The builder crashes on a pointer that has no element type.
          Value var = cast<Ops>(op).getVar();
          if (isa<LLVM::LLVMPointerType>(var.getType()))
            return SmallVector<Type>{var.getType()};
          return callBuilder<Ops>(b, var, /*structured=*/true,
                                  /*implicit=*/false);
        }),
   ...);
}

static void addTargetOps(NativeTable &table) {
  using namespace acc;
  addDataOps<AttachOp, CacheOp, CopyinOp, CreateOp, DeclareDeviceResidentOp,
             DeclareLinkOp, DevicePtrOp, FirstprivateOp,
             FirstprivateMapInitialOp, GetDevicePtrOp, NoCreateOp, PresentOp,
             PrivateOp, ReductionOp, UpdateDeviceOp, UseDeviceOp>(table);
  NATIVE(arith::AddUIExtendedOp, op.getLhs(), op.getRhs());
#if LLVM_VERSION_MAJOR >= 23
  NATIVE(arith::SubUIExtendedOp, op.getLhs(), op.getRhs());
#endif
#if LLVM_VERSION_MAJOR >= 24
  NATIVE(spirv::InBoundsAccessChainOp, op.getBasePtr(), op.getIndices());
#endif
  NATIVE(LLVM::ExtractValueOp, op.getContainer(), op.getPosition());
  NATIVE(LLVM::ShuffleVectorOp, op.getV1(), op.getV2(), op.getMask());
  NATIVE(nvgpu::MmaSparseSyncOp, op.getMatrixA(), op.getMatrixB(),
         op.getMatrixC(), op.getSparseMetadata(), op.getMmaShapeAsArray());
  NATIVE(nvgpu::MmaSyncOp, op.getMatrixA(), op.getMatrixB(), op.getMatrixC(),
         op.getMmaShape());
  NATIVE(pdl_interp::ExtractOp, op.getRange(), op.getIndex());
  NATIVE(pdl_interp::GetResultsOp, op.getInputOp());
  NATIVE(pdl_interp::GetValueTypeOp, op.getValue());
  NATIVE(smt::RepeatOp, op.getCount(), op.getInput());
  NATIVE(spirv::AccessChainOp, op.getBasePtr(), op.getIndices());
  NATIVE(spirv::AddressOfOp, findSymbol<spirv::GlobalVariableOp>(
                                 op->getParentOp(), op.getVariableAttr()));
  NATIVE(spirv::CompositeExtractOp, op.getComposite(),
         extractFromIntegerArrayAttr<int32_t>(op.getIndices()));
  NATIVE(spirv::CompositeInsertOp, op.getObject(), op.getComposite(),
         extractFromIntegerArrayAttr<int32_t>(op.getIndices()));
  NATIVE(spirv::IAddCarryOp, op.getOperand1(), op.getOperand2());
  NATIVE(spirv::ISubBorrowOp, op.getOperand1(), op.getOperand2());
  NATIVE(spirv::InBoundsPtrAccessChainOp, op.getBasePtr(), op.getElement(),
         op.getIndices());
  NATIVE(spirv::LoadOp, op.getPtr());
  NATIVE(spirv::PtrAccessChainOp, op.getBasePtr(), op.getElement(),
         op.getIndices());
  NATIVE(spirv::SMulExtendedOp, op.getOperand1(), op.getOperand2());
  NATIVE(spirv::UMulExtendedOp, op.getOperand1(), op.getOperand2());
}

/// The builders of these ops differ by what an operand or a symbol is. Where
/// none fits, the recipe must give no type either.
static void addOverloadedOps(NativeTable &table) {
  // These two have a builder without types only for an op without results.
  table["affine.if"] = [](OpBuilder &b, Operation *raw) {
    auto op = cast<affine::AffineIfOp>(raw);
    return op.getNumResults()
               ? llvm::to_vector(op.getResultTypes())
               : callBuilder<affine::AffineIfOp>(b, op.getIntegerSet(),
                                                 op.getOperands(), false);
  };
  table["vector.mask"] = [](OpBuilder &b, Operation *raw) {
    auto op = cast<vector::MaskOp>(raw);
    return op.getNumResults()
               ? llvm::to_vector(op.getResultTypes())
               : callBuilder<vector::MaskOp>(b, op.getMask(), nullptr,
                                             [](OpBuilder &, Operation *) {});
  };
  table["emitc.subscript"] = [](OpBuilder &b, Operation *op) {
    using Op = emitc::SubscriptOp;
    if (auto array = dyn_cast<TypedValue<emitc::ArrayType>>(op->getOperand(0)))
      return callBuilder<Op>(b, array, op->getOperands().drop_front());
    if (auto pointer =
            dyn_cast<TypedValue<emitc::PointerType>>(op->getOperand(0)))
      return callBuilder<Op>(b, pointer, op->getOperand(1));
    return SmallVector<Type>();
  };
  table["llvm.mlir.addressof"] = [](OpBuilder &b, Operation *op) {
    using Op = LLVM::AddressOfOp;
    auto *target = SymbolTable::lookupNearestSymbolFrom(
        op, cast<Op>(op).getGlobalNameAttr());
    if (auto global = dyn_cast<LLVM::GlobalOp>(target))
      return callBuilder<Op>(b, global);
    if (auto alias = dyn_cast<LLVM::AliasOp>(target))
      return callBuilder<Op>(b, alias);
    if (auto function = dyn_cast<LLVM::LLVMFuncOp>(target))
      return callBuilder<Op>(b, function);
    return llvm::to_vector(op->getResultTypes());
  };
  table["llvm.mlir.constant"] = [](OpBuilder &b, Operation *op) {
    auto value = dyn_cast<TypedAttr>(cast<LLVM::ConstantOp>(op).getValue());
    if (value && value.getType().isIndex())
      return SmallVector<Type>{b.getI64Type()};
    return value && LLVM::isCompatibleType(value.getType())
               ? callBuilder<LLVM::ConstantOp>(b, value)
               : SmallVector<Type>();
  };
  table["llvm.call"] = [](OpBuilder &b, Operation *raw) {
    auto op = cast<LLVM::CallOp>(raw);
    auto callee = op.getCallee()
                      ? findSymbol<LLVM::LLVMFuncOp>(op, op.getCalleeAttr())
                      : nullptr;
    return callee ? callBuilder<LLVM::CallOp>(b, callee, op.getCalleeOperands())
                  : SmallVector<Type>();
  };
  table["llvm.invoke"] = [](OpBuilder &b, Operation *raw) {
    auto op = cast<LLVM::InvokeOp>(raw);
    auto callee = op.getCallee()
                      ? findSymbol<LLVM::LLVMFuncOp>(op, op.getCalleeAttr())
                      : nullptr;
    return callee
               ? callBuilder<LLVM::InvokeOp>(b, callee, op.getCalleeOperands(),
                                             op.getNormalDest(), ValueRange(),
                                             op.getUnwindDest(), ValueRange())
               : SmallVector<Type>();
  };
}

static void addTransformOps(NativeTable &table) {
  using namespace transform;
  using Mixed = ArrayRef<OpFoldResult>;
  using Numbers = ArrayRef<int64_t>;
#if LLVM_VERSION_MAJOR >= 23
  NATIVE(ConvertLayoutOp, op.getTarget(), Mixed(), Mixed(), Mixed(),
         ArrayRef<int32_t>(), Mixed(), Mixed(), Mixed(), ArrayRef<int32_t>());
#else
  NATIVE(ConvertLayoutOp, op.getTarget(), Mixed(), Mixed(), Mixed(), Mixed(),
         Mixed(), Mixed());
#endif
  NATIVE(FuseIntoContainingOp, op.getProducerOp(), op.getContainingOp());
  NATIVE(FuseOp, op.getTarget(), op.getMixedTileSizes(), Mixed(),
         /*applyCleanup=*/false, op.getUseForall());
  NATIVE(MatchOp, op.getTarget(), ArrayRef<StringRef>());
  NATIVE(transform::PackOp, op.getTarget(), op.getMixedPackedSizes());
  // This builder forgets the last of the op's three results.
  table["transform.structured.pad"] = [](OpBuilder &b, Operation *op) {
    SmallVector<Type> types = callBuilder<transform::PadOp>(
        b, op->getOperand(0), Numbers(), Numbers());
    types.push_back(types.front());
    return types;
  };
  NATIVE(PadTilingInterfaceOp, op.getTarget(), Numbers());
#if LLVM_VERSION_MAJOR == 22
  NATIVE(SetDescLayoutOp, op.getTarget(), Mixed(), Mixed(), Mixed(), Numbers());
#endif
  NATIVE(SplitHandleOp, op.getHandle(), op.getNumResults());
  NATIVE(SplitReductionOp, op.getTarget(), 2, 0);
  NATIVE(TileReductionUsingForOp, op.getTarget(), Numbers());
  NATIVE(TileReductionUsingForallOp, op.getTarget(), Numbers(), Numbers());
  NATIVE(TileUsingForOp, op.getTarget(), op.getMixedSizes());
  NATIVE(TileUsingForallOp, op.getTarget(), Numbers(), TileSizesSpec());
  NATIVE(VectorizeChildrenAndApplyPatternsOp, op.getTarget());
}

NativeTable builderkit::test::getNativeTypes() {
  NativeTable table;
  addShapedOps(table);
  addAllocation<memref::AllocOp>(table);
  addAllocation<memref::AllocaOp>(table);
  addControlOps(table);
  addTargetOps(table);
  addOverloadedOps(table);
  addTransformOps(table);
  return table;
}
#else
llvm::StringMap<mlir::builderkit::test::NativeTypesFn>
mlir::builderkit::test::getNativeTypes() {
  return {};
}
#endif

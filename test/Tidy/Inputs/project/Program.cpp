//===- Program.cpp - Native calls for the plugin to rewrite ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Shop/Sales.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "llvm/ADT/TypeSwitch.h"

#include "Shop/ShopDialect.cpp.inc"
#include "Shop/ShopEnums.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "Shop/ShopAttrs.cpp.inc"
#define GET_OP_CLASSES
#include "Shop/ShopOps.cpp.inc"

using namespace mlir;

void shop::ShopDialect::initialize() {
  addOperations<OrderOp, PackOp, ShelfOp, WeighOp>();
  addAttributes<SizeAttr>();
}

namespace {
struct Inputs {
  Value flag, index, integer, number, buffer, tensor, pointer;
};

struct DivideUnsigned : OpRewritePattern<arith::DivSIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::DivSIOp op,
                                PatternRewriter &rewriter) const override {
    rewriter.replaceOpWithNewOp<arith::DivUIOp>(op, op.getLhs(), op.getRhs());
    return success();
  }
};
} // namespace

static void addArith(IRRewriter &b, Location loc, const Inputs &in) {
  Value x = in.integer, f = in.number;
  Value zero = arith::ConstantOp::create(b, loc, b.getI32IntegerAttr(0));
  Value sum =
      arith::AddIOp::create(b, loc, x, zero, arith::IntegerOverflowFlags::nsw);
  Value same = b.createOrFold<arith::AddIOp>(loc, sum, zero);
  auto product =
      b.create<arith::MulIOp>(loc, same, arith::SubIOp::create(b, loc, x, sum));
  Value less =
      arith::CmpIOp::create(b, loc, arith::CmpIPredicate::slt, product, x);
  arith::SelectOp::create(b, loc, x.getType(), less, product, sum);
  arith::CmpFOp::create(b, loc, arith::CmpFPredicate::OGT, f, f);
  arith::MulFOp::create(b, loc, f, f, arith::FastMathFlags::fast);
  arith::IndexCastOp::create(b, loc, b.getIndexType(), x);
  arith::ExtSIOp::create(b, loc, b.getI64Type(), x);
  arith::XOrIOp::create(b, loc, TypeRange{x.getType()}, ValueRange{x, sum},
                        {b.getNamedAttr("shop.tag", b.getUnitAttr())});
  SmallVector<Value> halves;
  b.createOrFold<arith::MulUIExtendedOp>(halves, loc, x, sum);
  // The new op goes to the insertion point, and not before the old one.
  auto old = arith::AndIOp::create(b, loc, halves[0], halves[1]);
  arith::DivSIOp::create(b, loc, x, x);
  b.replaceOpWithNewOp<arith::OrIOp>(old, halves[1], x);
}

static void addShapes(ImplicitLocOpBuilder &b, const Inputs &in) {
  Type f32 = in.number.getType();
  Value i = in.index;
  OpFoldResult one = b.getIndexAttr(1), two = b.getIndexAttr(2);
  SmallVector<OpFoldResult> offsets = {i, one}, sizes = {two, two},
                            strides = {one, one};
  auto dynamic = MemRefType::get({ShapedType::kDynamic}, f32);
  Value heap = memref::AllocOp::create(b, dynamic, ValueRange{i},
                                       b.getI64IntegerAttr(64));
  b.create<memref::AllocaOp>(MemRefType::get({4}, f32));
  Value element = memref::LoadOp::create(b, in.buffer, ValueRange{i, i});
  memref::StoreOp::create(b, element, heap, i);
  memref::DimOp::create(b, heap, 0);
  memref::SubViewOp::create(b, in.buffer, offsets, sizes, strides);
  memref::CopyOp::create(b, heap, heap);
  memref::DeallocOp::create(b, heap);

  Value empty = tensor::EmptyOp::create(b, ArrayRef<int64_t>{2, 2}, f32);
  tensor::ExtractSliceOp::create(b, in.tensor, offsets, sizes, strides);
  tensor::InsertSliceOp::create(b, empty, in.tensor, offsets, sizes, strides);
  tensor::ExtractOp::create(b, in.tensor, ValueRange{i, i});
  tensor::InsertOp::create(b, element, in.tensor, ValueRange{i, i});
  tensor::FromElementsOp::create(b, ValueRange{element, element});
  SmallVector<ReassociationIndices> groups = {{0, 1}};
  tensor::CollapseShapeOp::create(b, in.tensor, groups);
  tensor::PadOp::create(b, Type(), in.tensor, strides, sizes, element,
                        /*nofold=*/true);

  auto row = VectorType::get({4}, f32);
  Value read = vector::TransferReadOp::create(
      b, row, in.buffer, ValueRange{i, i}, element, ArrayRef<bool>{true});
  Value splat = vector::BroadcastOp::create(b, row, element);
  vector::FMAOp::create(b, read, splat, read);
  vector::ExtractOp::create(b, read, 2);
  vector::ShuffleOp::create(b, read, splat, ArrayRef<int64_t>{0, 5});
  vector::ReductionOp::create(b, vector::CombiningKind::ADD, read);
  vector::TransferWriteOp::create(b, splat, in.buffer, ValueRange{i, i});
}

static void addLLVM(OpBuilder *b, Location loc, const Inputs &in) {
  Type i32 = in.integer.getType(), pointer = in.pointer.getType();
  Value one = b->create<LLVM::ConstantOp>(loc, i32, 1);
  Value slot =
      b->create<LLVM::AllocaOp>(loc, pointer, i32, one, /*alignment=*/8);
  Value field = LLVM::GEPOp::create(*b, loc, pointer, i32, slot,
                                    ArrayRef<LLVM::GEPArg>{2});
  Value loaded = LLVM::LoadOp::create(*b, loc, i32, field, /*alignment=*/0,
                                      /*isVolatile=*/true);
  LLVM::StoreOp::create(*b, loc, loaded, in.pointer, /*alignment=*/4);
  LLVM::ICmpOp::create(*b, loc, LLVM::ICmpPredicate::eq, loaded, one);
  LLVM::ZeroOp::create(*b, loc, pointer);
}

static void addShop(OpBuilder &b, Location loc, const Inputs &in) {
  Value x = in.integer;
  shop::OrderOp::create(b, loc, x.getType(), x, /*coupon=*/nullptr,
                        ValueRange{}, 1, false, nullptr);
  shop::OrderOp::create(b, loc, x.getType(), x, in.flag, {x, in.index}, 2, true,
                        b.getStringAttr("größe"));
  shop::PackOp::create(b, loc, {x, x}, {1, 2});
  shop::PackOp::create(b, loc, b.getNoneType(), x, ArrayRef<int64_t>{3},
                       nullptr);
  shop::PackOp::create(b, loc, x, std::optional(in.flag));
  shop::ShelfOp::create(b, loc, b.getI64IntegerAttr(3), 0);
  shop::orderOne(b, x).getDefiningOp()->setAttr(
      "shop.size", shop::SizeAttr::get(b.getContext(), 1, 2, 3, nullptr));

  // CSE merges these only if the chain stores the defaults that the call does.
  Type type = x.getType();
  Value native = shop::WeighOp::create(b, loc, type, x, true); // NOLINT
  Value same = shop::WeighOp::create(b, loc, type, x, /*net=*/true);
  Value bare = shop::WeighOp::create(b, loc, type, x, b.getBoolAttr(true));
  shop::PackOp::create(b, loc, ValueRange{native, same, bare}, {3});

  // g++ and clang give this op its operands in opposite orders.
  SmallVector<Value> stack = {x, in.flag};
  shop::OrderOp::create(b, loc, type, stack.pop_back_val(),
                        stack.pop_back_val(), {}, 1, false, nullptr);
}

static void addControl(OpBuilder &b, Location loc, const Inputs &in) {
  scf::ForOp::create(
      b, loc, in.index, in.index, in.index, ValueRange{in.number},
      [&](OpBuilder &b, Location loc, Value, ValueRange carried) {
        Value sum = arith::AddFOp::create(b, loc, carried[0], in.number);
        scf::YieldOp::create(b, loc, sum);
      });
  scf::IfOp::create(b, loc, in.flag, /*withElseRegion=*/true);
  {
    // A generated overload leaves its region without blocks.
    OpBuilder::InsertionGuard guard(b);
    auto scope = memref::AllocaScopeOp::create(b, loc, TypeRange());
    b.createBlock(&scope.getBodyRegion());
    memref::AllocaScopeReturnOp::create(b, loc, ValueRange());
  }
  cf::AssertOp::create(b, loc, in.flag, "holds");
  func::CallOp::create(b, loc, "main", TypeRange(),
                       b.getBlock()->getArguments());
  Region *body = b.getBlock()->getParent();
  Block *next = &body->emplaceBlock(), *last = &body->emplaceBlock();
  last->addArgument(in.index.getType(), loc);
  cf::CondBranchOp::create(b, loc, in.flag, next, ValueRange(), last, in.index);
  b.setInsertionPointToEnd(next);
  cf::BranchOp::create(b, loc, last, in.index);
  b.setInsertionPointToEnd(last);
  func::ReturnOp::create(b, loc);
}

OwningOpRef<ModuleOp> shop::makeProgram(MLIRContext &context) {
  context.loadDialect<arith::ArithDialect, cf::ControlFlowDialect,
                      func::FuncDialect, LLVM::LLVMDialect,
                      memref::MemRefDialect, scf::SCFDialect, shop::ShopDialect,
                      tensor::TensorDialect, vector::VectorDialect>();
  IRRewriter b(&context);
  Location loc = b.getUnknownLoc();
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  b.setInsertionPointToEnd(module->getBody());
  Type f32 = b.getF32Type();
  FunctionType type = b.getFunctionType(
      {b.getI1Type(), b.getIndexType(), b.getI32Type(), f32,
       MemRefType::get({8, 8}, f32), RankedTensorType::get({8, 8}, f32),
       LLVM::LLVMPointerType::get(&context)},
      {});
  Block *entry = func::FuncOp::create(b, loc, "main", type).addEntryBlock();
  b.setInsertionPointToEnd(entry);
  Block::BlockArgListType all = entry->getArguments();
  Inputs in{all[0], all[1], all[2], all[3], all[4], all[5], all[6]};

  ImplicitLocOpBuilder implicit(loc, b);
  addArith(b, loc, in);
  addShapes(implicit, in);
  addLLVM(&b, loc, in);
  addShop(b, loc, in);
  addControl(b, loc, in);
  RewritePatternSet patterns(&context);
  patterns.add<DivideUnsigned>(&context);
  walkAndApplyPatterns(*module, std::move(patterns));
  return module;
}

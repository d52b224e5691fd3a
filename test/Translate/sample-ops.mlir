// The five ops of the sample reference. compiled.test runs the code.
// RUN: builderkit-translate --mlir-to-builder-cpp %s | FileCheck %s

// CHECK:      #include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
// CHECK:      mlir::OwningOpRef<mlir::ModuleOp> buildModule(mlir::MLIRContext &context) {
// CHECK:      context.loadDialect<arith::ArithDialect, func::FuncDialect, gpu::GPUDialect,
// CHECK:      Type f32 = b.getF32Type();
// CHECK-NOT:  getF32Type

// CHECK:      bk::op<transform::ApplyRegisteredPassOp>(b, loc)
// CHECK-NEXT:   .target(root)
// CHECK-NEXT:   .result(anyOpType)
// CHECK-NEXT:   .passName("cse")
// CHECK-NEXT:   .build();
func.func @pass(%root: !transform.any_op) {
  %done = transform.apply_registered_pass "cse" to %root
      : (!transform.any_op) -> !transform.any_op
  return
}

// CHECK:      bk::op<gpu::GPUFuncOp>(b, loc)
// The order of these three is that of each version's ODS.
// CHECK-DAG:    .functionType(b.getFunctionType({f32}, {}))
// CHECK-DAG:    .symName("kernel")
// CHECK-DAG:    .kernel()
// CHECK:        .body([&] {
// CHECK-NEXT:   })
// CHECK-NEXT:   .build();
gpu.module @kernels {
  gpu.func @kernel(%x: f32) kernel {
    gpu.return
  }
}

// CHECK:      Value lanes = bk::op<vector::TransferReadOp>(b, loc)
// CHECK-NEXT:   .{{base|source}}(buffer)
// CHECK-NEXT:   .indices({row, column})
// CHECK-NEXT:   .padding(zero)
// CHECK-NEXT:   .vector(vector4xf32)
// CHECK-NEXT:   .permutationMap(AffineMap::getMultiDimMapWithTargets(2, {1}, &context))
// CHECK-NEXT:   .build();
// CHECK-NEXT: return lanes;
func.func @read(%buffer: memref<?x?xf32>, %row: index, %column: index, %zero: f32)
    -> vector<4xf32> {
  %lanes = vector.transfer_read %buffer[%row, %column], %zero
      : memref<?x?xf32>, vector<4xf32>
  return %lanes : vector<4xf32>
}

// CHECK:      bk::op<sparse_tensor::ForeachOp>(b, loc)
// CHECK-NEXT:   .tensor(matrix)
// CHECK-NEXT:   .initArgs({zero})
// CHECK-NEXT:   .region([&](OpBuilder &, Location, Value, Value, Value element, Value total) {
// CHECK-NEXT:     Value next = bk::op<arith::AddFOp>(b, loc)
// CHECK-NEXT:       .lhs(total)
// CHECK-NEXT:       .rhs(element)
// CHECK-NEXT:       .build();
// CHECK-NEXT:     return next;
func.func @sum(%matrix: tensor<2x3xf32>, %zero: f32) -> f32 {
  %sum = sparse_tensor.foreach in %matrix init(%zero) : tensor<2x3xf32>, f32 -> f32 do {
  ^bb0(%i: index, %j: index, %element: f32, %total: f32):
    %next = arith.addf %total, %element : f32
    sparse_tensor.yield %next : f32
  }
  return %sum : f32
}

// CHECK:      bk::op<LLVM::GEPOp>(b, loc)
// CHECK-NEXT:   .base(base)
// CHECK-NEXT:   .mixedIndices({i, 1})
// CHECK-NEXT:   .res(ptrType)
// CHECK-NEXT:   .elemType(parseType("!llvm.struct<(i8, f32)>", &context))
// CHECK-NEXT:   .build();
func.func @address(%base: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %field = llvm.getelementptr %base[%i, 1]
      : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, f32)>
  return %field : !llvm.ptr
}

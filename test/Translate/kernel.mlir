// The demo's kernel. compiled.test runs the code.
// RUN: builderkit-translate --mlir-to-builder-cpp %s | FileCheck %s

// But for the names, it is what the demo prints.
// RUN: builderkit-demo | sed '/^dot product/d' | builderkit-translate --mlir-to-builder-cpp \
// RUN:   | FileCheck %s

// CHECK:      Value [[SIZE:.*]] = bk::op<memref::DimOp>(b, loc)
// CHECK-NEXT:   .source(
// CHECK-NEXT:   .index(0)
// CHECK:        .floating(f32, 0.0)
// CHECK:        .zero(
// CHECK:      bk::op<scf::ForOp>(b, loc)
// CHECK-NEXT:   .lowerBound(0)
// CHECK-NEXT:   .upperBound([[SIZE]])
// CHECK-NEXT:   .step(8)
// CHECK-NEXT:   .initArgs({
// CHECK-NEXT:   .region([&](OpBuilder &, Location, Value {{.*}}, Value [[SUMS:.*]]) {
// CHECK-COUNT-2:  bk::op<vector::TransferReadOp>
// CHECK:          Value [[NEXT:.*]] = bk::op<vector::FMAOp>(b, loc)
// CHECK:            .acc([[SUMS]])
// CHECK-NEXT:       .build();
// CHECK-NEXT:     return [[NEXT]];
// CHECK:        .kind(vector::CombiningKind::ADD)
func.func @dot(%xs: memref<?xf32>, %ys: memref<?xf32>) -> f32
    attributes {llvm.emit_c_interface} {
  %first = arith.constant 0 : index
  %size = memref.dim %xs, %first : memref<?xf32>
  %zero = arith.constant 0.0 : f32
  %zeros = arith.constant dense<0.0> : vector<8xf32>
  %start = arith.constant 0 : index
  %step = arith.constant 8 : index
  %lanes = scf.for %i = %start to %size step %step iter_args(%sums = %zeros)
      -> (vector<8xf32>) {
    %x = vector.transfer_read %xs[%i], %zero : memref<?xf32>, vector<8xf32>
    %y = vector.transfer_read %ys[%i], %zero : memref<?xf32>, vector<8xf32>
    %next = vector.fma %x, %y, %sums : vector<8xf32>
    scf.yield %next : vector<8xf32>
  }
  %sum = vector.reduction <add>, %lanes : vector<8xf32> into f32
  return %sum : f32
}

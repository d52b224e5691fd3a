// A constant becomes an integer only where the chain then creates that very op in
// that very place. compiled.test runs the code.
// RUN: builderkit-translate --mlir-to-builder-cpp %s | FileCheck %s

// CHECK-LABEL: .symName("splats")
// CHECK:       .integer({{.*}}, -3)
// CHECK:       .floating({{.*}}, 0.5)
// CHECK:       .floating({{.*}}, -0.0)
// CHECK:       .value(
func.func @splats() {
  %integers = arith.constant dense<-3> : tensor<2x2xi8>
  %halves = arith.constant dense<0.5> : vector<[4]xf16>
  %negative = arith.constant dense<-0.0> : vector<2xf32>
  %unequal = arith.constant dense<[1, 2]> : tensor<2xi8>
  return
}

// CHECK-LABEL: .symName("order")
// CHECK:       Value [[SECOND:.*]] = bk::op<arith::ConstantOp>
// CHECK:       .indices({1, [[SECOND]]})
func.func @order(%m: memref<4x4xf32>) {
  %second = arith.constant 2 : index
  %first = arith.constant 1 : index
  %x = memref.load %m[%first, %second] : memref<4x4xf32>
  return
}

// CHECK-LABEL: .symName("kept")
// CHECK:       Value [[TWICE:.*]] = bk::op<arith::ConstantOp>
// CHECK:       .indices({[[TWICE]], [[TWICE]]})
// CHECK:       Value [[MARKED:.*]] = bk::op<arith::ConstantOp>
// CHECK:       .indices({[[TWICE]], [[MARKED]]})
func.func @kept(%m: memref<4x4xf32>) {
  %twice = arith.constant 1 : index
  %x = memref.load %m[%twice, %twice] : memref<4x4xf32>
  %marked = arith.constant {test.mark} 2 : index
  %y = memref.load %m[%twice, %marked] : memref<4x4xf32>
  return
}

// One bound must stay a value, or the others would be of index type.
// CHECK-LABEL: .symName("narrow")
// CHECK:       Value [[LOW:.*]] = bk::op<arith::ConstantOp>
// CHECK:       .lowerBound([[LOW]])
// CHECK-NEXT:  .upperBound(9)
// CHECK-NEXT:  .step(2)
func.func @narrow() {
  %low = arith.constant 0 : i32
  %high = arith.constant 9 : i32
  %step = arith.constant 2 : i32
  scf.for %i = %low to %high step %step : i32 {
  }
  return
}

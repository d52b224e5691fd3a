// What is unusual in IR. compiled.test runs the code.
// RUN: builderkit-translate --mlir-to-builder-cpp --allow-unregistered-dialect %s 2>%t \
// RUN:   | FileCheck %s %check-prefixes
// RUN: FileCheck %s --check-prefixes=WARNING%if before23 %{,WARNING-22%} <%t

// A block is used before its place, and a value before its definition.
// CHECK-LABEL: .symName("blocks")
// CHECK: Block *last = addBlock({});
// CHECK: Value lateLater = pending.addArgument(i32, loc);
// CHECK: .dest(middle)
// CHECK: lateLater.replaceAllUsesWith(late);
func.func @blocks(%x: i32) -> i32 {
  cf.br ^middle(%x : i32)
^last:
  return %late : i32
^middle(%y: i32):
  %late = arith.muli %y, %x overflow<nsw, nuw> : i32
  cf.br ^last
}

// Nothing is derived from a placeholder.
// CHECK-LABEL: .symName("placeholder")
// CHECK:      .rhs(laterLater)
// CHECK-NEXT: .result(i32)
func.func @placeholder(%x: i32) -> i32 {
  cf.br ^second
^first:
  %sum = arith.addi %x, %later : i32
  return %sum : i32
^second:
  %later = arith.muli %x, %x : i32
  cf.br ^first
}

// CHECK-LABEL: .symName("graph")
// CHECK: .lhs(secondLater)
module @graph {
  %first = arith.addi %second, %first : i8
  %second = arith.subi %first, %second : i8
}

// A callee that exists already gives the result types.
// CHECK-LABEL: .symName("calls")
// CHECK:      bk::op<func::CallOp>(b, loc)
// CHECK-NEXT:   .operands({x})
// CHECK-NEXT:   .callee("blocks")
// CHECK:      bk::op<func::CallOp>(b, loc)
// CHECK-NEXT:   .operands({known})
// CHECK-NEXT:   .results({i32})
func.func @calls(%x: i32) {
  %known = call @blocks(%x) : (i32) -> i32
  %unknown = call @declared(%known) : (i32) -> i32
  return
}
// CHECK: .body(bk::noBlocks)
func.func private @declared(i32) -> i32

// CHECK-LABEL: .symName("structured")
// CHECK:      bk::op<linalg::MatmulOp>(b, loc)
// CHECK-NEXT:   .inputs({t, t})
// CHECK-NEXT:   .outputs({t})
// CHECK-NEXT:   .buildValue();
// CHECK-NEXT: {{.*}}bk::op<tensor::ExtractSliceOp>(b, loc)
// CHECK-NEXT:   .source(product)
// CHECK-NEXT:   .mixedOffsets({i, 0})
// CHECK-NEXT:   .mixedSizes({2, 2})
// CHECK-NEXT:   .unitStrides()
// CHECK-NEXT:   .build();
func.func @structured(%t: tensor<4x4xf32>, %i: index) {
  %product = linalg.matmul ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>)
      outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  %slice = tensor.extract_slice %product[%i, 0] [2, 2] [1, 1]
      : tensor<4x4xf32> to tensor<2x2xf32>
  return
}

// The verifier caches this op's indexing maps in an attribute.
// CHECK-LABEL: .symName("cache")
// CHECK-NOT: memoized
func.func @cache(%v: tensor<4xf32>, %s: tensor<f32>) {
  %dot = linalg.dot ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%s : tensor<f32>)
      -> tensor<f32>
  return
}

// Names that C++, its macros or the code itself have taken; any bytes in text.
// CHECK-LABEL: .symName("text")
// CHECK: .discardableAttr("test.*/ \\", b.getStringAttr(StringRef("\"\000\001\377?\?/\n\303\244", 10)))
func.func @text(%int: i32, %b: i32, %EOF: i32, %a.b-c$: i32, %errno: i32, %stdin: i32)
    attributes {"test.*/ \\" = "\"\00\01\FF??/\nä"} {
  %loc = arith.addi %int, %b : i32
  %i8 = arith.addi %EOF, %a.b-c$ : i32
  %linux = arith.addi %loc, %i8 : i32
  %arith = arith.addi %errno, %stdin : i32
  %unused = arith.addi %linux, %arith : i32
  return
}

// CHECK-LABEL: .symName("numbers")
// CHECK: .floating(f32, 0.1)
// CHECK: parseAttribute("0x7FC00001 : f32", &context)
// CHECK: .integer(b.getI64Type(), INT64_MIN)
func.func @numbers() {
  %tenth = arith.constant 0.1 : f32
  %nan = arith.constant 0x7FC00001 : f32
  %least = arith.constant -9223372036854775808 : i64
  %wide = arith.constant 170141183460469231731687303715884105727 : i128
  %negative_zero = arith.constant -0.0 : f64
  return
}

// CHECK-LABEL: .symName("identity")
// CHECK: .discardableAttr("test.first", [[SAME:[a-zA-Z0-9]+]])
// CHECK: .discardableAttr("test.same", [[SAME]])
func.func @identity() attributes {test.first = distinct[0]<1>, test.other = distinct[1]<1>,
                                  test.same = distinct[0]<1>} {
  %weights = arith.constant dense_resource<weights> : tensor<2xi32>
  return
}

// CHECK-LABEL: .symName("noBuilder")
// CHECK:      // This op has no builder.
// CHECK-NEXT: OperationState state(loc, "other.loop");
// BEFORE23:   OperationState {{.*}}(loc, "affine.dma_wait");
// SINCE23:    bk::op<affine::AffineDmaWaitOp>
// WARNING: warning: 'other.loop' has no builder, and is created through OperationState
// WARNING-22: warning: 'affine.dma_wait' has no builder
func.func @noBuilder(%tag: memref<1xi32>, %n: index) {
  %token = "other.loop"(%n) <{depth = 2}> ({
  ^bb0(%i: index):
    "other.end"(%i) : (index) -> ()
  }) {mark = #other<"attr">} : (index) -> !other.token
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}

{-# dialect_resources: { builtin: { weights: "0x040000000100000002000000" } } #-}

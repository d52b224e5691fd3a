// RUN: builderkit-translate --mlir-to-builder-cpp %s | FileCheck %s

// CHECK: AffineExpr d1 = b.getAffineDimExpr(1);
// CHECK: .cString("%d\n")
// CHECK-NOT: globalType
// CHECK: .build();
llvm.mlir.global internal constant @format("%d\0A\00")
// CHECK: .globalType(
// CHECK: .value(b.getStringAttr("%d"))
llvm.mlir.global internal constant @bare("%d")

// CHECK: .symVisibility(SymbolTable::Visibility::Private)
func.func private @sums(%t: tensor<8x8xf32>, %row: tensor<2xf32>) -> tensor<2xf32> {
  // CHECK: .unitStrides()
  %slice = tensor.extract_slice %t[0, 0] [4, 2] [1, 1] : tensor<8x8xf32> to tensor<4x2xf32>
  // CHECK: .mixedStrides({2, 1})
  %strided = tensor.extract_slice %t[0, 0] [4, 2] [2, 1] : tensor<8x8xf32> to tensor<4x2xf32>
  // CHECK: Value sums = bk::op<linalg::GenericOp>
  // CHECK: .indexingMaps({{[{][{]}}d1, d0}, {d0}})
  // CHECK: .buildValue();
  // CHECK-NEXT: return sums;
  %sums = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%slice : tensor<4x2xf32>) outs(%row : tensor<2xf32>) {
    ^bb0(%x: f32, %y: f32):
      linalg.yield %x : f32
  } -> tensor<2xf32>
  return %sums : tensor<2xf32>
}

// Each attribute and type is rebuilt from its accessors and by bk::from, and must be
// the very same one. Then each parameter gets other values, most of which are wrong,
// and tryBuild must not crash. Nor may a default differ from that of the parser.

// DEFINE: %{rebuild} = builderkit-every-op --attrs-and-types %S/round-trip.mlir
// RUN: %{rebuild} %if since22 %{ %s %} %if corpus %{ %corpus/*.mlir %} %skip-invalid \
// RUN:   | FileCheck %s %if mlir22 %{ --check-prefixes=CHECK,MLIR22 %}

// MLIR22:     no chain: DenseIntOrFPElementsAttr
// MLIR22-NEXT: no chain: LLVM::LLVMStructType
// MLIR22-NEXT: no chain: complex::NumberAttr
// MLIR22-NEXT: not in the input:
// MLIR22:     {{^}}128
// CHECK:      definitions; {{[1-9][0-9]+}} rebuilt, of {{[1-9][0-9]*}} classes; {{[1-9][0-9]+}} changes, 0 failed

// These have recipes that keep them from crashing, or that give them defaults.
module attributes {
  test.array = array<i16: 1, 2>,
  test.encoding = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>,
  test.flag = true,
  test.gather = !amdgpu.tdm_gather_base<f32, i16>,
  test.name = loc(fused<"why">["name"("a.c":1:2), callsite("f" at "g")]),
  test.sparse = sparse<[[0, 1]], [2.5]> : tensor<2x2xf32>,
  test.tile = !xegpu.tensor_desc<4x16xbf16>,
  test.zero = i0
} {
}

// The ops for result-types.mlir that MLIR has from 23 on.

func.func @borrow(%x: vector<[4]xi32>) {
  %0:2 = arith.subui_extended %x, %x : vector<[4]xi32>, vector<[4]xi1>
  return
}

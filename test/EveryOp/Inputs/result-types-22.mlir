// The ops for result-types.mlir that only MLIR 22 has.

func.func @transforms(%op: !transform.op<"linalg.generic">) {
  %0 = transform.xegpu.set_desc_layout %op sg_layout = [8] sg_data = [32]
      : (!transform.op<"linalg.generic">) -> !transform.any_op
  return
}

// Each op is rebuilt from its native accessors; the generic IR must not change.

// RUN: builderkit-every-op %s --round-trip=build | FileCheck %s
// RUN: builderkit-every-op %s --round-trip=try-replace | FileCheck %s
// RUN: builderkit-every-op %s --round-trip=from | FileCheck %s
// CHECK: 1 files, {{.*}} 0 failed

module attributes {gpu.container_module} {
  func.func private @declared(i32 {test.argument}) -> i32

  func.func @branches(%flag: i32, %x: i32, %y: i32, %c: i1) -> i32 {
    %difference = arith.subi %x, %y overflow<nsw> {test.mark} : i32
    cf.switch %flag : i32, [
      default: ^exit(%x : i32),
      1: ^pair(%x, %y : i32, i32),
      2: ^exit(%difference : i32)
    ]
  ^pair(%first: i32, %second: i32):
    %product = llvm.mul %first, %second overflow<nuw> : i32
    cf.cond_br %c, ^exit(%product : i32), ^pair(%second, %first : i32, i32)
  ^exit(%result: i32):
    %called = call @declared(%result) : (i32) -> i32
    return %called : i32
  }

  func.func @shapes(%m: memref<?x8xf32>, %t: tensor<8x8xf32>, %i: index, %j: index) {
    %new = memref.alloc(%i)[%j] : memref<?xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
    %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m
        : memref<?x8xf32> -> memref<f32>, index, index, index, index, index
    %slice = tensor.extract_slice %t[%i, 0] [2, %j] [1, 1]
        : tensor<8x8xf32> to tensor<2x?xf32>
    %square = linalg.matmul ins(%t, %t : tensor<8x8xf32>, tensor<8x8xf32>)
        outs(%t : tensor<8x8xf32>) -> tensor<8x8xf32>
    %chosen = scf.index_switch %i -> index
    case 1 { scf.yield %j : index }
    case 4 { scf.yield %i : index }
    default { scf.yield %offset : index }
    return
  }

  gpu.module @kernels {
    gpu.func @kernel() workgroup(%shared : memref<4xf32, 3>) kernel {
      gpu.return
    }
    // The generic form can leave out what the native builders always set.
    "gpu.func"() <{function_type = () -> ()}> ({
      gpu.return
    }) {sym_name = "bare"} : () -> ()
  }
}

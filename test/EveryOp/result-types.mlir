// A recipe must derive the result types that the op's hand-written builder does.
// The ops below add odd types to those of the other inputs. With the corpus, each
// op that has both a recipe and such a builder must have been compared, as long as
// MLIR still parses the corpus.

// REQUIRES: since22
// DEFINE: %{compare} = builderkit-every-op --compare-types %s %S/round-trip.mlir \
// DEFINE:   %S/../Translate/kernel.mlir %S/Inputs/result-types
// DEFINE: %{check} = FileCheck %s --implicit-check-not=differs: --implicit-check-not="must state"
// RUN: %{compare}-%if mlir22 %{22%} %else %{23%}.mlir | %{check}
// RUN: %if corpus %{ %{compare}-%if mlir22 %{22%} %else %{23%}.mlir %corpus/*.mlir %skip-invalid \
// RUN:   | %{check} %if !since24 %{ --implicit-check-not="not compared" %} %}
// CHECK: a chain must state the types: sparse_tensor.reinterpret_map
// CHECK: {{[1-9][0-9]+}} kinds, 0 differ

#sparse = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
!space = !sparse_tensor.iter_space<#sparse, lvls = 0>
!strided = memref<?x8x4xf32, strided<[?, 8, 2], offset: 3>, 3>

func.func @tensors(%t: tensor<6x?x4xf32, "tag">, %plain: tensor<6x?xf32>, %i: index, %x: f32) {
  %0 = tensor.empty(%i) : tensor<?x4xf32, "tag">
  %1 = tensor.extract_slice %t[0, %i, 1] [2, %i, 3] [1, 1, 1]
      : tensor<6x?x4xf32, "tag"> to tensor<2x?x3xf32, "tag">
  %2 = tensor.collapse_shape %t [[0, 1], [2]]
      : tensor<6x?x4xf32, "tag"> into tensor<?x4xf32, "tag">
  %3 = tensor.concat dim(0) %plain, %plain
      : (tensor<6x?xf32>, tensor<6x?xf32>) -> tensor<12x?xf32>
  %4 = tensor.pad %t low[1, 0, %i] high[2, 1, 0] {
  ^bb0(%a: index, %b: index, %c: index):
    tensor.yield %x : f32
  } : tensor<6x?x4xf32, "tag"> to tensor<9x?x?xf32, "tag">
  %5 = tensor.splat %x[%i] : tensor<2x?xf32>
  %6 = tensor.from_elements %x, %x : tensor<2xf32>
  %7 = bufferization.materialize_in_destination %t in %t
      : (tensor<6x?x4xf32, "tag">, tensor<6x?x4xf32, "tag">) -> tensor<6x?x4xf32, "tag">
  return
}

func.func @buffers(%m: !strided, %dense: memref<?x8x4xf32, 3>, %small: memref<2x4xf32, 3>, %i: index) {
  %0 = memref.alloc(%i) : memref<?x2xf32, 3>
  %1 = memref.alloca() : memref<2xf32, #gpu.address_space<private>>
  %2 = memref.subview %m[%i, 1, 0] [2, %i, 2] [1, 2, 1]
      : !strided to memref<2x?x2xf32, strided<[?, 16, 2], offset: ?>, 3>
  %3 = memref.collapse_shape %m [[0], [1, 2]]
      : !strided into memref<?x32xf32, strided<[?, 2], offset: 3>, 3>
  %4 = memref.collapse_shape %dense [[0, 1], [2]] : memref<?x8x4xf32, 3> into memref<?x4xf32, 3>
  %5 = memref.expand_shape %m [[0], [1, 2], [3]] output_shape [%i, 2, 4, 4]
      : !strided into memref<?x2x4x4xf32, strided<[?, 32, 8, 2], offset: 3>, 3>
  %6 = memref.transpose %m (a, b, c) -> (c, a, b)
      : !strided to memref<4x?x8xf32, strided<[2, ?, 8], offset: 3>, 3>
  %7 = memref.reinterpret_cast %m to offset: [%i], sizes: [%i, 2], strides: [2, 1]
      : !strided to memref<?x2xf32, strided<[2, 1], offset: ?>, 3>
  %8 = bufferization.clone %m : !strided to !strided
  %9 = vector.type_cast %small : memref<2x4xf32, 3> to memref<vector<2x4xf32>, 3>
  affine.if affine_set<(d0) : (d0 >= 0)>(%i) {}
  return
}

func.func @vectors(%v: vector<2x[4]xf32>, %row: vector<[4]xf32>, %pair: vector<2xf32>,
                   %wide: vector<[4]xi32>, %mask: vector<[4]xi1>, %m: memref<?xf32>, %i: index) {
  %0 = vector.transpose %v, [1, 0] : vector<2x[4]xf32> to vector<[4]x2xf32>
  %1 = "vector.extract_strided_slice"(%v) <{offsets = [1], sizes = [1], strides = [1]}>
      : (vector<2x[4]xf32>) -> vector<1x[4]xf32>
  %2 = vector.outerproduct %pair, %row : vector<2xf32>, vector<[4]xf32>
  %3 = vector.reduction <add>, %row : vector<[4]xf32> into f32
  %4:2 = arith.addui_extended %wide, %wide : vector<[4]xi32>, vector<[4]xi1>
  %5 = llvm.shufflevector %row, %row [0, 0, 0, 0] : vector<[4]xf32>
  vector.mask %mask { vector.transfer_write %row, %m[%i] : vector<[4]xf32>, memref<?xf32> }
      : vector<[4]xi1>
  return
}

func.func @accelerators(%m: memref<?xf32, 1>, %a: vector<4x2xf16>, %b: vector<2x2xf16>,
                        %meta: vector<2xi16>) {
  %attach = acc.attach varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %cache = acc.cache varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %copyin = acc.copyin varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %create = acc.create varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %declare_device_resident = acc.declare_device_resident varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %declare_link = acc.declare_link varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %deviceptr = acc.deviceptr varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %firstprivate_map = acc.firstprivate_map varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %getdeviceptr = acc.getdeviceptr varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %nocreate = acc.nocreate varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %present = acc.present varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %update_device = acc.update_device varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %use_device = acc.use_device varPtr(%m : memref<?xf32, 1>) -> memref<?xf32, 1>
  %0 = "nvgpu.mma.sync"(%a, %b, %b) <{mmaShape = [16, 8, 16]}>
      : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  %1 = "nvgpu.mma.sp.sync"(%a, %a, %b, %meta) <{mmaShape = [16, 8, 32]}>
      : (vector<4x2xf16>, vector<4x2xf16>, vector<2x2xf16>, vector<2xi16>) -> vector<2x2xf16>
  return
}

func.func @spirv(%x: vector<2xi32>, %p: !spirv.ptr<f32, CrossWorkgroup>, %i: i64) {
  %0 = spirv.IAddCarry %x, %x : !spirv.struct<(vector<2xi32>, vector<2xi32>)>
  %1 = spirv.ISubBorrow %x, %x : !spirv.struct<(vector<2xi32>, vector<2xi32>)>
  %2 = spirv.SMulExtended %x, %x : !spirv.struct<(vector<2xi32>, vector<2xi32>)>
  %3 = spirv.UMulExtended %x, %x : !spirv.struct<(vector<2xi32>, vector<2xi32>)>
  %4 = spirv.CompositeInsert %x, %0[1 : i32]
      : vector<2xi32> into !spirv.struct<(vector<2xi32>, vector<2xi32>)>
  %5 = spirv.PtrAccessChain %p[%i] : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32, CrossWorkgroup>
  return
}

shard.grid @grid(shape = 2x?)
func.func @grids(%t: tensor<4x?xf32>, %i: index) {
  %0 = shard.all_reduce %t on @grid grid_axes = [0] : tensor<4x?xf32> -> tensor<4x?xf32>
  %1 = shard.all_slice %t on @grid grid_axes = [0] slice_axis = 0 : tensor<4x?xf32> -> tensor<2x?xf32>
  %2 = shard.grid_shape @grid axes = [1] : index
  %3:2 = shard.process_multi_index on @grid : index, index
  %sharding = shard.sharding @grid split_axes = [[0]] : !shard.sharding
  %4:2 = shard.shard_shape dims = [8, %i] sharding = %sharding device = [%i, %i] : index, index
  return
}

async.func private @later() -> !async.value<f32>
emitc.func private @inC() -> i32 attributes {specifiers = ["extern"]}
func.func @calls(%array: !emitc.array<2x4xf32>, %shape: !shape.shape, %size: !shape.size,
                 %space: !space, %i: index) {
  %0 = async.call @later() : () -> !async.value<f32>
  %1 = emitc.call @inC() : () -> i32
  %2 = emitc.subscript %array[%i, %i] : (!emitc.array<2x4xf32>, index, index) -> !emitc.lvalue<f32>
  %3 = shape.reduce(%shape, %size) : !shape.shape -> !shape.size {
  ^bb0(%index: index, %extent: !shape.size, %total: !shape.size):
    shape.yield %total : !shape.size
  }
  %4 = sparse_tensor.iterate %it in %space iter_args(%sum = %i) : !space -> index {
    sparse_tensor.yield %sum : index
  }
  %5 = sparse_tensor.coiterate (%space) iter_args(%sum = %i) : (!space) -> index
  case %it {
    sparse_tensor.yield %sum : index
  }
  return
}

func.func @transforms(%value: !transform.any_value) {
  %0 = transform.xegpu.convert_layout %value input_sg_layout = [8] input_sg_data = [32]
      target_sg_layout = [4] target_sg_data = [64] : (!transform.any_value) -> !transform.any_op
  return
}

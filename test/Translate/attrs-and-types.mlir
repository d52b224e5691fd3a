// An attribute or a type is a chain if that gives the very same one. compiled.test
// runs the code.
// RUN: builderkit-translate --mlir-to-builder-cpp %s | FileCheck %s

// CHECK:     #include "BuilderKit/Dialect/LLVMIR/LLVMAttrs.h"
// CHECK-DAG: auto [[FILE:.*]] = bk::attr<LLVM::DIFileAttr>(b).name("a.c").directory("/src").build();
// CHECK-DAG: bk::attr<LLVM::DILexicalBlockAttr>(b).scope([[FILE]]).line(3).build();
// CHECK-DAG: auto [[UNROLL:.*]] = bk::attr<LLVM::LoopUnrollAttr>(b).count(4).build();
// CHECK-DAG: bk::attr<LLVM::LoopAnnotationAttr>(b).unroll([[UNROLL]]).mustProgress(true).build();
// CHECK-DAG: bk::type<LLVM::LLVMArrayType>(b).elementType(b.getF32Type()).numElements(4).build();

// A plain 4 would have 32 bits.
// CHECK-DAG: bk::attr<LLVM::LoopUnrollAttr>(b).count({{.*}}IntegerAttr({{.*}}4)).build();

// A struct is mutable, and so has no chain.
// CHECK-DAG: parse{{.*}}!llvm.struct<(i32, f64)>
module attributes {
  test.block = #llvm.di_lexical_block<scope = #llvm.di_file<"a.c" in "/src">, line = 3>,
  test.loop = #llvm.loop_annotation<unroll = <count = 4 : i32>, mustProgress = true>,
  test.array = !llvm.array<4 x f32>,
  test.wide = #llvm.loop_unroll<count = 4 : i64>,
  test.struct = !llvm.struct<(i32, f64)>
} {
}

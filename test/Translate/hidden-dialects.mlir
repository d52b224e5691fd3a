// The translation loads a dialect that only the type of an attribute names. The
// compiled test runs it in an empty context.

// RUN: builderkit-translate --mlir-to-builder-cpp %s | FileCheck %s
// CHECK: context.loadDialect<{{.*}}LLVMDialect, {{.*}}Quant{{.*}}Dialect
// CHECK: auto parseAttribute =
// CHECK: report_fatal_error("translated code cannot parse " + text);

module attributes {
  test.encoded = dense<[1, 2]> : tensor<2xi32, #llvm.linkage<internal>>,
  test.nested = [dense<["a", "b"]> : tensor<2x!quant.uniform<i8:f32, 2.0>>]
} {}

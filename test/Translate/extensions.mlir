// No op here comes from an extension, but the type is a handle only through one.
// RUN: builderkit-translate --mlir-to-builder-cpp %s | FileCheck %s

// CHECK: registerAllExtensions(registry);
transform.sequence failures(propagate) {
^bb0(%root: !pdl.operation):
}

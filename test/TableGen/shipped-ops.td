// A file that includes upstream's ops gets no second builder for them. Its output
// includes the shipped ones instead.

// RUN: %tblgen -gen-builders -I%S/Inputs %s | FileCheck %s --implicit-check-not=ForOpSpec
// CHECK: #include "BuilderKit/Detail/Roots/Dialect/SCF/IR/SCFOps.td.h"
// CHECK: OwnOpSpec

include "Base.td"
include "mlir/Dialect/SCF/IR/SCFOps.td"

def OwnOp : Test_Op<"own">;

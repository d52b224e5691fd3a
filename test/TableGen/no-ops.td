// A dialect that has no ops yet is no error.

// RUN: %tblgen -gen-builders -I%S/Inputs %s | FileCheck %s
// RUN: %tblgen -gen-builder-docs -I%S/Inputs %s | FileCheck %s
// RUN: %tblgen -gen-python-builders -I%S/Inputs %s | FileCheck %s
// RUN: %tblgen -gen-builder-catalog -header=Test.h -I%S/Inputs %s | FileCheck %s
// CHECK: Do not edit.
// CHECK-NOT: Op

include "Base.td"

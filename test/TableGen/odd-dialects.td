// RUN: %tblgen -gen-builders -I%S/Inputs %s | FileCheck %s
// RUN: %tblgen -gen-builder-catalog -header=Test.h -dialect-class=::test::Own \
// RUN:   -I%S/Inputs %s | FileCheck %s --check-prefix=CATALOG
// CATALOG: catalog.addDialect<::test::Own>("test::Own", "Test.h");

include "Base.td"
include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

// The type of a number is a builtin one, which this result cannot have.
// CHECK: test.a_own: required result 'result' is not set
def AOwnOp : Test_Op<"a_own", [FirstAttrDerivedResultType]> {
  let arguments = (ins APIntAttr:$value);
  let results = (outs Type<CPred<"true">, "an own type", "::test::OwnType">:$result);
}

// CHECK-NOT: test.b_builtin: required result
def BBuiltinOp : Test_Op<"b_builtin", [FirstAttrDerivedResultType]> {
  let arguments = (ins APIntAttr:$value);
  let results = (outs AnySignlessInteger:$result);
}

// CHECK: bkd::ResultsFromRegions | {{.*}}bkd::Infers
def CMapOp : Test_Op<"c_map", [InferTypeOpAdaptor]> {
  let regions = (region SizedRegion<1>:$body);
  let results = (outs AnyType:$result);
}

// RUN: %tblgen -gen-builders -I%S/Inputs %s | FileCheck %s --check-prefix=ENUM
// ENUM: bkd::Cases</* from */ 0U, /* to */ 1U, /* from */ 4U, /* to */ 4U, /* from */ [[MAX:18446744073709551615U]], /* to */ [[MAX]]>
def DRoundOp : Test_Op<"d_round"> {
  let arguments = (ins I64EnumAttr<"Mode", "", [
    I64EnumAttrCase<"up", 0>, I64EnumAttrCase<"down", 1>, I64EnumAttrCase<"away", 4>,
    I64EnumAttrCase<"invalid", -1>]>:$mode);
}

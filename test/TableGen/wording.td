// ODS says some things only in free text: in a summary, a C++ expression or a
// format. Each case here uses upstream's own text, so it fails when that changes.
// Text that the generator does not know costs a convenience, and no more.

// DEFINE: %{run} = %tblgen -I%S/Inputs %s
// RUN: %{run} -gen-builders -dialect=test | FileCheck %s
// RUN: %{run} -gen-python-builders -dialect=test | FileCheck %s --check-prefix=PYTHON
// RUN: %{run} -gen-builders -dialect=llvm 2> %t | FileCheck %s --check-prefix=LLVM
// RUN: %{run} -gen-builders -dialect=tensor 2> %t | FileCheck %s --check-prefix=TENSOR
// RUN: %{run} -gen-python-builders -dialect=llvm 2> %t | FileCheck %s --check-prefix=SYNTAX

include "Base.td"
include "mlir/Dialect/LLVMIR/LLVMOps.td"
include "mlir/Dialect/Tensor/IR/TensorOps.td"

// The summary of an elements attribute gives its element type and its rank.
// CHECK-LABEL: struct {{.*}} AElementsOpBuilder
// CHECK: {{^}}  indices(bkd::Checked<bkd::AttrArg<bkd::ElementsKind<{{.*}}IntegerKind</*Width=*/0>
// CHECK: {{^}}  integers(bkd::Checked<bkd::AttrArg<bkd::ElementsKind<{{.*}}IntegerKind</*Width=*/64>
// CHECK: {{^}}  floats(bkd::Checked<bkd::AttrArg<bkd::ElementsKind<{{.*}}Float64Type
// CHECK: {{^}}  row(bkd::Checked<bkd::AttrArg<bkd::ElementsKind<{{.*}}IntegerKind</*Width=*/32>
// CHECK: {{^}}  floatRow(bkd::Checked<bkd::AttrArg<bkd::ElementsKind<{{.*}}Float64Type
// CHECK: {{^}}  matrix(bkd::Checked<bkd::AttrArg<bkd::ClassKind<
// CHECK: {{^}}  reworded(bkd::Checked<bkd::AttrArg<bkd::ClassKind<
// CHECK: {{^}}  rewordedShape(bkd::Checked<bkd::AttrArg<bkd::ClassKind<
let summary = "elements of 64 bits" in
def RewordedAttr : SignlessIntElementsAttr<64>;
let summary = "32-bit signless int elements attribute, 2 by 2" in
def RewordedShapeAttr : RankedSignlessIntElementsAttr<32, [2, 2]>;
def AElementsOp : Test_Op<"elements"> {
  let arguments = (ins IndexElementsAttr:$indices, I64ElementsAttr:$integers,
                       F64ElementsAttr:$floats, RankedI32ElementsAttr<[2]>:$row,
                       RankedF64ElementsAttr<[2]>:$floatRow,
                       RankedI32ElementsAttr<[2, 2]>:$matrix,
                       RewordedAttr:$reworded, RewordedShapeAttr:$rewordedShape);
}

// The C++ of a trait gives the parent and the terminator.
// CHECK-LABEL: struct BChildOpSpec<Op>::Definition
// CHECK: bkd::VerifiesParent
// CHECK-LABEL: struct CParentOpSpec<Op>::Definition
// CHECK: plan.setImplicitTerminator<
// PYTHON: terminators=("test.child",
def BChildOp : Test_Op<"child", [HasParent<"CParentOp">]>;
def CParentOp : Test_Op<"parent", [SingleBlockImplicitTerminator<"BChildOp">]> {
  let regions = (region AnyRegion:$body);
}

// The call that builds an attribute shows that it wraps an enum.
// LLVM: {{^}}  linkage(bkd::Checked<bkd::AttrArg<bkd::EnumKind<::mlir::LLVM::LinkageAttr,

// The format of an enum's attribute gives its IR.
// SYNTAX: "#llvm<fastmath<"

// A directive of the format pairs values with constants.
// TENSOR: {{^}}  mixedOffsets(bkd::Checked<bkd::MixedListArg

// A transformer takes the element type.
// TENSOR-LABEL: struct ExtractOpSpec<Op>::Definition
// TENSOR: elementOf(
// TENSOR-LABEL: ExtractOpSpec<Op>::info

// The op's class names its destination.
// CHECK-LABEL: struct DFillOpSpec<Op>::Definition
// CHECK: tensorOf(state.slots.getValue(DestField))
def DFillOp : Test_Op<"fill", [DestinationStyleOpInterface]> {
  let arguments = (ins AnyType:$scalar, AnyShaped:$dest);
  let results = (outs Optional<AnyTensor>:$result);
  let extraClassDeclaration = Tensor_InsertOp.extraClassDeclaration;
}

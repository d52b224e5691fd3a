//===- llvm.cpp - LLVM ops ------------------------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders llvm.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case llvmDeclaration{{$}}
// CHECK: llvm.func @print(i32, ...) -> i32
CASE(llvmDeclaration, "") {
  enterModule();
  Type variadic = type("!llvm.func<i32 (i32, ...)>");
  SAME(bk::op<LLVM::LLVMFuncOp>(b, loc)
           .symName("print")
           .functionType(variadic)
           .body(bk::noBlocks)
           .build(),
       native<LLVM::LLVMFuncOp>("print", variadic));
}

// CHECK-LABEL: case llvmFunc{{$}}
// CHECK: llvm.func @idle(%{{.*}}: i8) {
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
CASE(llvmFunc, "") {
  enterModule();
  bk::op<LLVM::LLVMFuncOp>(b, loc)
      .symName("idle")
      .functionType(type("!llvm.func<void (i8)>"))
      .body(nothing)
      .build();
}

// CHECK-LABEL: case globalWithValue{{$}}
// CHECK: llvm.mlir.global internal @plain(1 : i32) {addr_space = 0 : i32} : i32
CASE(globalWithValue, "") {
  enterModule();
  SAME(bk::op<LLVM::GlobalOp>(b, loc)
           .symName("plain")
           .globalType(type("i32"))
           .linkage(LLVM::Linkage::Internal)
           .value(attr("1 : i32"))
           .build(),
       native<LLVM::GlobalOp>(type("i32"), /*isConstant=*/false,
                              LLVM::Linkage::Internal, "plain",
                              attr("1 : i32")));
}

// CHECK-LABEL: case globalWithInitializer{{$}}
// CHECK: llvm.mlir.global internal @computed() {addr_space = 0 : i32} : i32 {
// CHECK-NEXT: %[[ZERO:.*]] = llvm.mlir.zero : i32
// CHECK-NEXT: llvm.return %[[ZERO]] : i32
// CHECK-NEXT: }
CASE(globalWithInitializer, "") {
  enterModule();
  bk::op<LLVM::GlobalOp>(b, loc)
      .symName("computed")
      .globalType(type("i32"))
      .linkage(LLVM::Linkage::Internal)
      .initializer(
          [&] { return bk::op<LLVM::ZeroOp>(b, loc).res(type("i32")).build(); })
      .build();
}

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case alias{{$}}
// SINCE21: llvm.mlir.global internal @plain(1 : i32) {addr_space = 3 : i32} : i32
// SINCE21-NEXT: llvm.mlir.alias internal @other : i32 {
// SINCE21-NEXT: %[[ADDRESSOF:.*]] = llvm.mlir.addressof @plain : !llvm.ptr<3>
// SINCE21-NEXT: llvm.return %[[ADDRESSOF]] : !llvm.ptr<3>
// SINCE21-NEXT: }
CASE(alias, "") {
  declare(
      "llvm.mlir.global internal @plain(1 : i32) {addr_space = 3 : i32} : i32");
  enterModule();
  bk::op<LLVM::AliasOp>(b, loc)
      .symName("other")
      .aliasType(type("i32"))
      .linkage(LLVM::Linkage::Internal)
      .initializer([&] {
        return bk::op<LLVM::AddressOfOp>(b, loc).globalName("plain").build();
      })
      .build();
}
#endif

// CHECK-LABEL: case comdat{{$}}
// CHECK: llvm.comdat @groups {
// CHECK-NEXT: }
CASE(comdat, "") {
  enterModule();
  SAME(bk::op<LLVM::ComdatOp>(b, loc).symName("groups").build(),
       native<LLVM::ComdatOp>("groups"));
}

// CHECK-LABEL: case elementPointer{{$}}
// CHECK: llvm.getelementptr %arg1[%arg0, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i32>
CASE(elementPointer, "i32, !llvm.ptr") {
  Type pointer = type("!llvm.ptr");
  Type array = type("!llvm.array<4 x i32>");
  SAME(bk::op<LLVM::GEPOp>(b, loc)
           .res(pointer)
           .elemType(array)
           .base(arg(1))
           .mixedIndices({arg(0), 2})
           .build(),
       native<LLVM::GEPOp>(pointer, array, arg(1),
                           ArrayRef<LLVM::GEPArg>{arg(0), 2}));
}

// CHECK-LABEL: case variadicCall{{$}}
// CHECK: llvm.func @print(i32, ...) -> i32
// CHECK: llvm.call @print(%arg0, %arg1) vararg(!llvm.func<i32 (i32, ...)>) : (i32, f64) -> i32
CASE(variadicCall, "i32, f64") {
  auto callee = declare<LLVM::LLVMFuncOp>("llvm.func @print(i32, ...) -> i32");
  SAME(bk::op<LLVM::CallOp>(b, loc)
           .callee(callee)
           .calleeOperands({arg(0), arg(1)})
           .build(),
       native<LLVM::CallOp>(callee, ValueRange{arg(0), arg(1)}));
}

// CHECK-LABEL: case voidCall{{$}}
// CHECK: llvm.func @idle()
// CHECK: llvm.call @idle() : () -> ()
CASE(voidCall, "") {
  auto callee = declare<LLVM::LLVMFuncOp>("llvm.func @idle()");
  SAME(bk::op<LLVM::CallOp>(b, loc).callee("idle").calleeOperands({}).build(),
       native<LLVM::CallOp>(callee, ValueRange()));
}

// CHECK-LABEL: case invoke{{$}}
// CHECK: llvm.func fastcc @risky(i32) -> f32
// CHECK: llvm.invoke fastcc @risky(%arg0) to ^bb1 unwind ^bb2 : (i32) -> f32
// CHECK-NEXT: ^bb1: // pred: ^bb0
// CHECK-NEXT: return
// CHECK-NEXT: ^bb2: // pred: ^bb0
// CHECK-NEXT: llvm.landingpad cleanup : i8
CASE(invoke, "i32") {
  declare("llvm.func fastcc @risky(i32) -> f32");
  Block *normal = addBlock();
  Block *unwind = addBlock();
  OpBuilder pad = OpBuilder::atBlockEnd(unwind);
  bk::op<LLVM::LandingpadOp>(pad, loc)
      .res(type("i8"))
      .operands({})
      .cleanup()
      .build();
  bk::op<LLVM::InvokeOp>(b, loc)
      .callee("risky")
      .calleeOperands(arg(0))
      .normalDest(normal)
      .unwindDest(unwind)
      .build();
}

// CHECK-LABEL: case assume{{$}}
// CHECK: llvm.intr.assume{{.*}}%arg0{{.*}} :
CASE(assume, "i1") {
  SAME(bk::op<LLVM::AssumeOp>(b, loc).cond(arg(0)).build(),
       native<LLVM::AssumeOp>(arg(0)));
}

// CHECK-LABEL: case llvmSwitch{{$}}
// CHECK: llvm.switch %arg0 : i32, ^bb1 [
// CHECK-NEXT: 4: ^bb2
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1: // pred: ^bb0
// CHECK-NEXT: return
// CHECK-NEXT: ^bb2: // pred: ^bb0
CASE(llvmSwitch, "i32") {
  Block *first = addBlock();
  Block *second = addBlock();
  SAME(bk::op<LLVM::SwitchOp>(b, loc)
           .value(arg(0))
           .defaultDestination(first)
           .cases({4})
           .caseDestinations(second)
           .build(),
       native<LLVM::SwitchOp>(arg(0), first, ValueRange(), ArrayRef<int32_t>{4},
                              BlockRange(second), ArrayRef{ValueRange()}));
}

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case indirectBranch{{$}}
// SINCE21: llvm.indirectbr %arg0 : !llvm.ptr, [
// SINCE21-NEXT: ^bb1
// SINCE21-NEXT: ]
// SINCE21-NEXT: ^bb1: // pred: ^bb0
CASE(indirectBranch, "!llvm.ptr") {
  Block *target = addBlock();
  SAME(bk::op<LLVM::IndirectBrOp>(b, loc)
           .addr(arg(0))
           .successors(target)
           .build(),
       native<LLVM::IndirectBrOp>(arg(0), ArrayRef{ValueRange()},
                                  BlockRange(target)));
}
#endif

//===- Scale.td - The op of the toy dialect -------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "mlir/IR/OpBase.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let cppNamespace = "::toy";
}

def Toy_ScaleOp : Op<Toy_Dialect, "scale"> {
  let arguments = (ins I32:$input, I64Attr:$factor);
  let results = (outs I32:$output);
}

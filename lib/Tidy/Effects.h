//===- Effects.h - Which expressions create ops -----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_EFFECTS_H
#define BUILDERKIT_LIB_TIDY_EFFECTS_H

#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::builderkit::tidy {

/// Tells whether evaluating an expression may create an op. It follows calls
/// into each function whose body the unit has. Any other function is taken to
/// create ops if it has an `OpBuilder`, as a parameter or in its object, unless
/// its result plainly needs none, as a type or a number does. One object serves
/// one unit.
class Effects {
public:
  bool createsOps(const clang::Expr &expr);

private:
  bool visit(const clang::Stmt *statement);
  bool visit(const clang::FunctionDecl &function);

  llvm::DenseMap<const clang::FunctionDecl *, bool> known;
};

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_EFFECTS_H

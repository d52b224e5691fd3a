//===- CreationCall.h - A call that creates an op ---------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_CREATIONCALL_H
#define BUILDERKIT_LIB_TIDY_CREATIONCALL_H

#include "Table.h"

namespace mlir::builderkit::tidy {

/// An argument behind the location.
struct Argument {
  /// As it stands in the call, with its parentheses.
  const clang::Expr *whole;
  /// The same without parentheses and implicit conversions.
  const clang::Expr *written;
  /// The parameter of the op's overload that it ends up in.
  const clang::ParmVarDecl *parameter;
};

/// A call of `Op::create`, `create<>`, `createOrFold` or `replaceOpWithNewOp`,
/// or of the `get` of an attribute or a type that takes a context first.
struct CreationCall {
  enum Form { Create, Fold, Replace, Get };

  /// Gives nothing for any other call, and for one that depends on a template
  /// parameter.
  static std::optional<CreationCall> match(const clang::CallExpr &call);

  const clang::CallExpr *call;
  Form form = Create;
  const clang::CXXRecordDecl *opClass = nullptr;
  /// Where the call names that class; invalid if it does not.
  clang::SourceRange className;
  /// The builder, or the context of a `get`; null for an implicit `this`.
  const clang::Expr *builder = nullptr;
  bool isThroughArrow = false;
  /// The vector that `createOrFold` fills, if there is one.
  const clang::Expr *results = nullptr;
  /// The location, or the op to replace; null if the builder has a location.
  const clang::Expr *anchor = nullptr;
  /// Their parameters are null unless there is a `target`.
  SmallVector<Argument> arguments;
  /// The op's own `build` or `create` that the arguments reach. It is null in a
  /// template that is never instantiated.
  const clang::CXXMethodDecl *target = nullptr;
};

/// If `call` looks like a creation call that depends on a template parameter,
/// gives the number of its arguments behind the location.
std::optional<unsigned> matchDependentCall(const clang::CallExpr &call);

/// Which of an op's `build` methods a call reaches.
struct Overload {
  enum Kind {
    /// ODS does not know it.
    Foreign,
    /// It is the op's `OpBuilder<>` with the number `builder`.
    HandWritten,
    /// It is generated, and has a parameter for each field.
    Fields,
    /// It is generated, and takes all operands and all attributes as lists.
    Generic
  };
  Kind kind = Foreign;
  size_t builder = 0;
};
Overload findOverload(const CreationCall &call, const OpEntry &op);

/// The declaration of each `OpBuilder<>` of the op. It is null for one that ODS
/// has left out, since another overload takes its calls.
SmallVector<const clang::CXXMethodDecl *>
findHandWritten(const clang::CXXRecordDecl &opClass, const OpEntry &op);

/// The parameters of a `build` or `create` behind the state or the location.
ArrayRef<clang::ParmVarDecl *>
getParameters(const clang::CXXMethodDecl &method);

/// Whether `callee` is an op's own static `build` or `create`.
bool isOpsOwnMethod(const clang::FunctionDecl &callee);

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_CREATIONCALL_H

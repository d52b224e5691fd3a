//===- Syntax.h - Pieces of generated C++ -----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In the generated code, `bk` and `bkd` are the run time's namespace and its
// `detail`, `Op` is the op's class, and `state` is the chain's `State`.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_CPP_SYNTAX_H
#define BUILDERKIT_LIB_TABLEGEN_CPP_SYNTAX_H

#include "../Model.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builderkit::tblgen {

/// Writes `text` as a `///` comment that nothing in it can end or continue.
void emitComment(StringRef text, unsigned indent, llvm::raw_ostream &os);

/// The name of the builder's state parameter for a field.
std::string getStateName(const Field &field);

/// A constant expression over the state parameters.
std::string getCondition(const Op &op, const Requirement &requirement);

/// The string literal for `FieldInfo::cases`.
std::string quoteCases(const EnumDef &def);

/// The struct that holds the `constBuilderCall` of a custom attribute.
std::string getMakerName(const Op &op, const Field &field);

/// How the aliases for a parameter start: `Shape` for `ShapeParameter`, its
/// type, and for `ShapeArg`, its argument class. The kind is for the latter.
std::string getParameterStem(const Field &field);
std::string getParameterKind(const Field &field);

/// The class that holds the argument of a field's setter, if that is no region.
std::string getArgumentClass(const Op &op, const Field &field);

/// The parameter type of a setter, which checks the argument and holds it in
/// its member `arg`. `statesTypes` is for the setter of a region that first
/// takes `getCheckedTypes`.
std::string getCheckedClass(const Op &op, unsigned field,
                            bool statesTypes = false);
std::string getCheckedTypes(const Op &op, unsigned region);
std::string getCheckedClass(const Op &op, const MixedList &list);

/// A parameter of a recipe's setter: its declaration, and the expression that
/// gives its value.
struct CheckedParameter {
  std::string declaration, value;
};
CheckedParameter getChecked(const Op &op, const CustomSetter &setter,
                            size_t position);

/// Writes the spec's function `refuse`, which has the messages for those.
void emitSlips(const Op &op, llvm::raw_ostream &os);

/// The constant that numbers a field, `LhsField`, and the same with the name of
/// its struct, `AddIOpFields`.
std::string getFieldConstant(const Op &op, unsigned index);
std::string getQualifiedField(const Op &op, unsigned index);

/// Writes that struct, which also numbers the parameters of the other setters.
void emitFieldConstants(const Op &op, llvm::raw_ostream &os);

/// A statement that stores `argument`, of the setter's parameter type, in
/// `field`, whose number is the expression `number`.
std::string getStore(const Field &field, StringRef number, StringRef argument);

/// An expression that reads a field from `state`.
std::string getFieldValue(const Op &op, unsigned index);

/// A hook as an expression.
std::string expand(const Op &op, const Hook &hook);

/// The checks that must pass before a hook runs.
std::vector<std::string> getGuards(const Op &op, const Hook &hook);

/// Opens the namespace that holds the generated classes of `op`.
void openNamespace(const Op &op, llvm::raw_ostream &os);

/// The declaration of the function behind a recipe's setter, less its return
/// type.
std::string getSignature(const CustomSetter &setter);

/// Writes the spec's function `require`, which tells what is not set.
void emitRequire(const Op &op, llvm::raw_ostream &os);

/// What the builder of an attribute or a type needs before it: the types of the
/// parameters, and the code that makes and copies it.
void emitParameters(const Op &op, llvm::raw_ostream &os);
void emitAttrOrTypeSpec(const Op &op, llvm::raw_ostream &os);

/// What the builder of an op needs before it, for its custom attributes.
void emitMakers(const Op &op, llvm::raw_ostream &os);

void emitSpec(const Op &op, llvm::raw_ostream &os);
void emitBuilderClass(const Op &op, llvm::raw_ostream &os);
void emitDefinition(const Op &op, llvm::raw_ostream &os);

/// Whether the op's `Properties` hold anything, and the function that fills
/// them.
bool hasProperties(const Op &op);
void emitSetProperties(const Op &op, llvm::raw_ostream &os);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_CPP_SYNTAX_H

//===- GetterPlan.cpp - Chains for attributes and types -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Conversions.h"
#include "Sorts.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Sort;

llvm::Expected<bkt::Plan> bkt::planGetter(const CreationCall &call,
                                          const OpEntry &entry) {
  ArrayRef<ParmVarDecl *> parameters = getParameters(*call.target);
  if (call.arguments.size() != parameters.size() ||
      !llvm::all_of_zip(parameters, entry.arguments,
                        [&](const ParmVarDecl *parameter, unsigned field) {
                          return field < entry.fields.size() &&
                                 parameter->getName() ==
                                     entry.fields[field].parameter;
                        }))
    return skip("a chain calls another overload of get");

  Plan plan;
  for (auto [argument, index] : llvm::zip(call.arguments, entry.arguments)) {
    const OpEntry::Field &field = entry.fields[index];
    QualType type = argument.parameter->getType();
    Sort sort = getSort(type);
    bool isBlank = isPlaceholder(*argument.written, type);
    bool isHandle = llvm::is_contained(
        {Sort::Attribute, Sort::Type, Sort::Pointer, Sort::Other}, sort);
    if (field.isDerived && isHandle)
      return skip("a chain would give '" + field.parameter +
                  "' its default if it is null");
    if (isBlank && isHandle && !field.isOptional)
      return skip("the required '" + field.parameter + "' is null");
    if (isBlank && field.isOptional && !field.isDerived) {
      plan.setters.emplace_back();
      continue;
    }
    // A parameter of an attribute takes fewer classes than a builder's does.
    Sort given = getSort(argument.written->getType());
    if (!convertsAlike(*argument.written, type,
                       argument.parameter->getASTContext()) ||
        !(given == sort || (given == Sort::Enum && sort == Sort::Integer)) ||
        (sort == Sort::Other &&
         getBare(argument.written->getType()) != getBare(type)))
      return refuseConversion(argument);
    plan.setters.push_back(passWhole(argument, field.setter));
  }
  return plan;
}

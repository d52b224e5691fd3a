//===- Getters.cpp - Which get a chain calls ------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Getters.h"

#include "../Names.h"
#include "Compat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
namespace ods = mlir::tblgen;

std::string tblgen::getBareType(StringRef cppType) {
  static const llvm::Regex noise("[[:alnum:]_]*::|^const |[& ]");
  std::string type = cppType.trim().str();
  while (noise.match(type))
    type = noise.sub("", type);
  return type;
}

/// Whether a builder that takes `taken` can be given all values of a parameter.
static bool isAlike(const Field &field, const ods::Builder::Parameter &taken) {
  std::string own = getBareType(field.cppType);
  std::string other = getBareType(taken.getCppType());
  using Pair = std::pair<StringRef, StringRef>;
  return own == other ||
         llvm::is_contained({Pair("ArrayRef<Type>", "TypeRange"),
                             Pair("StringRef", "Twine"),
                             Pair("string", "StringRef"),
                             Pair("DenseIntElementsAttr", "DenseElementsAttr")},
                            Pair(own, other));
}

/// The parameter for each argument of `builder`; empty unless it takes them
/// all. Builders often rename a parameter, so an argument stands for the one at
/// its position unless it has the name of another.
static std::vector<unsigned>
matchArguments(const Op &op, const ods::AttrOrTypeBuilder &builder) {
  if (builder.getParameters().size() != op.fields.size() ||
      builder.getReturnType())
    return {};
  std::vector<unsigned> fields;
  for (auto [position, taken] : llvm::enumerate(builder.getParameters())) {
    unsigned index = position;
    for (auto [other, field] : llvm::enumerate(op.fields))
      if (toUpperCamel(field.name) == toUpperCamel(*taken.getName()))
        index = other;
    if (llvm::is_contained(fields, index) || !isAlike(op.fields[index], taken))
      return {};
    fields.push_back(index);
  }
  return fields;
}

void tblgen::chooseGetter(const ods::AttrOrTypeDef &def, Op &op) {
  AttrOrType &getter = *op.attrOrType;
  getter.hasGetChecked = hasGetChecked(def);
  if (!def.skipDefaultBuilders()) {
    for (unsigned index = 0; index != op.fields.size(); ++index)
      getter.arguments.push_back({index, ""});
    return;
  }
  for (const ods::AttrOrTypeBuilder &builder : def.getBuilders()) {
    std::vector<unsigned> fields = matchArguments(op, builder);
    if (fields.empty())
      continue;
    for (auto [index, taken] : llvm::zip(fields, builder.getParameters())) {
      Field &field = op.fields[index];
      bool isOwn =
          getBareType(field.cppType) == getBareType(taken.getCppType());
      bool isRenamed = toUpperCamel(*taken.getName()) != field.accessor;
      getter.arguments.push_back(
          {index, isOwn ? "" : taken.getCppType().str(),
           isRenamed && getter.hasAccessors &&
               def.getParameters()[index].getComparator() == "$_lhs == $_rhs"});
      if (std::optional<StringRef> value = taken.getDefaultValue())
        field.defaultValue = value->trim();
    }
    getter.takesContext = !builder.hasInferredContextParameter();
    // Only `$_get` in a body becomes a call of the verifier.
    if (getter.hasGetChecked && builder.getBody() &&
        !builder.getBody()->contains("$_get"))
      getter.verifier = attrOrTypeVerifier;
    return;
  }
  getter.obstacle = "it skips the default builders, and none of its own takes "
                    "exactly its parameters; call one of those";
}

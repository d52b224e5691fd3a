//===- NativeBuilders.cpp - Reads the hand-written builders ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NativeBuilders.h"
#include "../Names.h"
#include "mlir/TableGen/Operator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

static bool isCallback(StringRef type) {
  return type.contains("function") || type.ends_with("Fn") ||
         type.ends_with("Callback");
}

/// Names a lone unnamed callback, and notes what keeps a chain from calling
/// `builder`.
static void checkNames(NativeBuilder &builder) {
  auto isUnnamed = [](const NativeBuilder::Parameter &parameter) {
    return parameter.name.empty();
  };
  bool isLone = llvm::count_if(builder.parameters, isUnnamed) == 1;
  llvm::StringSet<> names;
  for (NativeBuilder::Parameter &parameter : builder.parameters) {
    if (isUnnamed(parameter) && isLone && isCallback(parameter.type))
      parameter.name = "body";
    if (isUnnamed(parameter))
      builder.obstacle = "a parameter has no name";
    else if (!names.insert(parameter.name).second)
      builder.obstacle = "two parameters would have the same setter";
  }
}

void tblgen::readNativeBuilders(const mlir::tblgen::Operator &ods, Op &op) {
  for (const mlir::tblgen::Builder &def : ods.getBuilders()) {
    NativeBuilder &builder = op.nativeBuilders.emplace_back();
    for (const auto &parameter : def.getParameters()) {
      std::string name =
          toUpperCamel(parameter.getName().value_or("").ltrim('_'));
      if (!name.empty())
        name[0] = llvm::toLower(name[0]);
      builder.parameters.push_back(
          {parameter.getCppType().trim().str(),
           parameter.getDefaultValue().value_or("").trim().str(), name,
           parameter.getName().value_or("").str()});
    }
    checkNames(builder);
  }
}

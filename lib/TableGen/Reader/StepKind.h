//===- StepKind.h - The classes of steps in Recipe.td -----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_STEPKIND_H
#define BUILDERKIT_LIB_TABLEGEN_READER_STEPKIND_H

#include "llvm/ADT/StringSwitch.h"

#include <optional>

namespace mlir::builderkit::tblgen {

enum class StepKind {
  Alias,
  Rename,
  PlainAs,
  AddAttribute,
  AddInput,
  AddType,
  AddTypes,
  AddIntegers,
  MayOmit,
  MayOmitOperands,
  Required,
  MixedList,
  Setter,
  Shortcut,
  ConstantOperand,
  IndexOperands,
  Default,
  Follows,
  OnePer,
  ResultTypes,
  Update,
  ReadBack,
  Precondition,
  CachedAttribute,
  VerifiesAncestors,
  BlockArguments,
  EndsWith,
  NeedsYield,
  Body
};

inline std::optional<StepKind> parseStepKind(llvm::StringRef name) {
  return llvm::StringSwitch<std::optional<StepKind>>(name)
      .Case("Alias", StepKind::Alias)
      .Case("Rename", StepKind::Rename)
      .Case("PlainAs", StepKind::PlainAs)
      .Case("AddAttribute", StepKind::AddAttribute)
      .Case("AddInput", StepKind::AddInput)
      .Case("AddType", StepKind::AddType)
      .Case("AddTypes", StepKind::AddTypes)
      .Case("AddIntegers", StepKind::AddIntegers)
      .Case("MayOmit", StepKind::MayOmit)
      .Case("MayOmitOperands", StepKind::MayOmitOperands)
      .Case("Required", StepKind::Required)
      .Case("MixedList", StepKind::MixedList)
      .Case("Setter", StepKind::Setter)
      .Case("Shortcut", StepKind::Shortcut)
      .Case("ConstantOperand", StepKind::ConstantOperand)
      .Case("IndexOperands", StepKind::IndexOperands)
      .Case("Default", StepKind::Default)
      .Case("Follows", StepKind::Follows)
      .Case("OnePer", StepKind::OnePer)
      .Case("ResultTypes", StepKind::ResultTypes)
      .Case("Update", StepKind::Update)
      .Case("ReadBack", StepKind::ReadBack)
      .Case("Precondition", StepKind::Precondition)
      .Case("CachedAttribute", StepKind::CachedAttribute)
      .Case("VerifiesAncestors", StepKind::VerifiesAncestors)
      .Case("BlockArguments", StepKind::BlockArguments)
      .Case("EndsWith", StepKind::EndsWith)
      .Case("NeedsYield", StepKind::NeedsYield)
      .Case("Body", StepKind::Body)
      .Default(std::nullopt);
}

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_STEPKIND_H

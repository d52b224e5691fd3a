//===- StepApplier.h - Applies one step -------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_STEPAPPLIER_H
#define BUILDERKIT_LIB_TABLEGEN_READER_STEPAPPLIER_H

#include "Hooks.h"
#include "Steps.h"

namespace mlir::builderkit::tblgen {

/// Applies one step to one op. If that is not possible, it notes the cause and
/// leaves the op as it was.
class StepApplier {
public:
  StepApplier(const Step &step, Op &op, HookFilter canRun)
      : recipe(step.recipe), step(step.def), op(op), canRun(canRun),
        kind(step.kind), target(step.target), isUpstream(step.isUpstream) {}

  void apply();

  std::string cause;
  /// Whether the step is left out, since the language cannot run a hook of it.
  bool isLeftOut = false;

private:
  std::nullopt_t refuse(const llvm::Twine &why) {
    if (cause.empty())
      cause = why.str();
    return std::nullopt;
  }
  std::optional<unsigned> findField(StringRef name);
  std::vector<unsigned>
  matchFields(llvm::function_ref<bool(const Field &)> filter, StringRef what);
  std::optional<Hook>
  readHook(const Record *holder, HookPlace place,
           ArrayRef<CustomSetter::Parameter> parameters = {});
  std::optional<Rule> readRule(Rule::Kind ruleKind, HookPlace place);

  bool isFreeSetter(StringRef name);

  // FieldSteps.cpp: the steps that shape fields and setters.
  void addField();
  void addAlias();
  void rename();
  void setPlainForm();
  void yieldTo(const Field &real, const Field &added);
  void setOptional();
  void addMixed();
  void addSetter();
  void addShortcut();

  // Steps.cpp: the steps that add rules.
  void addDefaultRule();
  void addRenewal();
  void addParallel();
  void addUpdate();
  void addConstants();
  void addReadBack();
  void addRegionRule();

  const Record *recipe;
  const Record *step;
  Op &op;
  HookFilter canRun;
  StepKind kind;
  StringRef target;
  bool isUpstream;
};

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_STEPAPPLIER_H

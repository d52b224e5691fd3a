//===- Requirements.cpp - When a chain is complete ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Requirements.h"

#include "llvm/ADT/STLExtras.h"

#include <set>

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

using Terms = std::vector<Requirement::Term>;

/// Adds the fields that the rule for `index` needs, as one more alternative.
static void addDerivation(const Op &op, Rule::Kind kind, unsigned index,
                          Requirement &requirement) {
  for (const Rule &rule : op.rules) {
    if (rule.kind != kind || rule.field != index || rule.needs.empty())
      continue;
    Terms &terms = requirement.alternatives.emplace_back();
    for (unsigned field : rule.needs)
      terms.push_back({field});
  }
}

/// Whether two requirements hold for the same chains, as those of two fields do
/// that are derived from each other.
static bool isSame(const Requirement &lhs, const Requirement &rhs) {
  auto normalize = [](const Requirement &requirement) {
    std::set<std::set<std::pair<unsigned, bool>>> alternatives;
    for (const Terms &terms : requirement.alternatives) {
      std::set<std::pair<unsigned, bool>> sorted;
      for (Requirement::Term term : terms)
        sorted.insert({term.field, term.isSet});
      alternatives.insert(sorted);
    }
    return alternatives;
  };
  return lhs.alternatives.size() > 1 && normalize(lhs) == normalize(rhs);
}

static void add(Op &op, Requirement requirement) {
  for (const Terms &terms : requirement.alternatives)
    for (Requirement::Term term : terms)
      op.fields[term.field].isTracked = true;
  if (llvm::none_of(op.requirements, [&](const Requirement &other) {
        return isSame(requirement, other);
      }))
    op.requirements.push_back(std::move(requirement));
}

/// A mixed list that is wholly missing is one fault, and so is half of one.
static void requireMixedList(Op &op, unsigned index) {
  unsigned values = op.mixedLists[index].dynamicField;
  unsigned constants = op.mixedLists[index].staticField;
  if (!op.fields[values].isRequired()) {
    Requirement array{{constants}, {{{constants}}}};
    addDerivation(op, Rule::MixedDefault, index, array);
    return add(op, array);
  }
  Requirement either{{values, constants}, {{{values}}, {{constants}}}};
  addDerivation(op, Rule::MixedDefault, index, either);
  add(op, either);
  add(op, {{values}, {{{values}}, {{constants, false}}}});
  add(op, {{constants}, {{{constants}}, {{values, false}}}});
}

void tblgen::addRequirements(Op &op) {
  std::set<unsigned> inMixedList;
  for (const MixedList &list : op.mixedLists)
    if (op.fields[list.staticField].isRequired())
      inMixedList.insert({list.dynamicField, list.staticField});

  for (unsigned index = 0; index != op.fields.size(); ++index) {
    if (!op.fields[index].isRequired() || inMixedList.count(index))
      continue;
    Requirement requirement{{index}, {{{index}}}};
    addDerivation(op, Rule::Default, index, requirement);
    add(op, requirement);
  }
  for (unsigned index = 0; index != op.mixedLists.size(); ++index)
    if (inMixedList.count(op.mixedLists[index].staticField))
      requireMixedList(op, index);
}

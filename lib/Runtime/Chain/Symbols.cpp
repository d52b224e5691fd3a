//===- Symbols.cpp - References to symbols --------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/AttrKinds.h"
#include "BuilderKit/Detail/Compat.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;

static Type getFunctionType(Operation *op) {
  auto attr = op ? dyn_cast_if_present<TypeAttr>(findAttr(op, "function_type"))
                 : TypeAttr();
  return attr ? attr.getValue() : Type();
}

/// The op whose symbols are visible at the insertion point, if any.
static Operation *getScope(State &state) {
  if (Extras *extras = state.findExtras(); extras && extras->rehearsed)
    return getScope(*extras->rehearsed);
  Block *block = state.getBuilder().getInsertionBlock();
  Operation *op = block ? block->getParentOp() : nullptr;
  return !op || op->hasTrait<OpTrait::SymbolTable>()
             ? op
             : op->getParentWithTrait<OpTrait::SymbolTable>();
}

Attribute builderkit::detail::referTo(State &state, Operation *op,
                                      bool isFlat) noexcept {
  if (!op)
    return {};
  StringAttr root = findSymbolName(op);
  if (!root)
    return state.reject("'" + op->getName().getStringRef() +
                        "' defines no symbol");
  state.getExtras().givenSymbol = op;
  state.getExtras().givenName = root;

  Operation *user = getScope(state);
  SmallVector<FlatSymbolRefAttr> path;
  for (Operation *table = op->getParentOp();
       !isFlat && user && table && findSymbolName(table) &&
       !table->isAncestor(user);
       table = table->getParentOp())
    path.insert(path.begin(), FlatSymbolRefAttr::get(
                                  std::exchange(root, findSymbolName(table))));
  return SymbolRefAttr::get(root, path);
}

/// The op of `callee`, or null for one that does not exist, if no search is
/// needed to tell.
static std::optional<Operation *> recall(State &state, SymbolRefAttr callee) {
  if (!callee)
    return nullptr;
  Extras *extras = state.findExtras();
  if (extras && extras->givenName == callee.getLeafReference())
    return extras->givenSymbol;
  if (extras && extras->soughtSymbol == callee)
    return extras->foundSymbol;
  return std::nullopt;
}

Operation *RecipeContext::findCallee(SymbolRefAttr callee) {
  State &state = static_cast<State &>(*this);
  if (std::optional<Operation *> known = recall(state, callee))
    return *known;
  Operation *scope = getScope(state);
  if (!scope && !state.findExtras())
    return nullptr;
  Extras &extras = state.getExtras();
  extras.soughtSymbol = callee;
  extras.foundSymbol =
      scope ? SymbolTable::lookupSymbolIn(scope, callee) : nullptr;
  return extras.foundSymbol;
}

Type RecipeContext::getGivenCalleeType(SymbolRefAttr callee) {
  State &state = static_cast<State &>(*this);
  // A rehearsal skips the rules whose searches the real chain would recall.
  if (Extras *extras = state.findExtras(); extras && extras->rehearsed)
    return findCalleeType(callee);
  return getFunctionType(recall(state, callee).value_or(nullptr));
}

Type RecipeContext::findCalleeType(SymbolRefAttr callee) {
  return getFunctionType(findCallee(callee));
}

Type RecipeContext::getCalleeType(SymbolRefAttr callee) {
  if (Type type = findCalleeType(callee))
    return type;
  return reject(
      llvm::formatv("no function {0} is visible from the insertion point; "
                    "give the callee's op, or the result types",
                    Attribute(callee)));
}

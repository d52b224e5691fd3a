//===- Symbols.cpp - References to symbols --------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/AttrKinds.h"
#include "PendingRegion.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;

static Type getFunctionType(Operation *op) {
  auto attr = dyn_cast_if_present<TypeAttr>(findAttr(op, "function_type"));
  return attr ? attr.getValue() : Type();
}

/// The op whose symbols are visible at the insertion point, if any.
static Operation *getScope(OpBuilder &builder) {
  Operation *op = PendingRegion::getParentOp(builder.getInsertionBlock(),
                                             builder.getContext());
  while (op && !op->hasTrait<OpTrait::SymbolTable>())
    op = PendingRegion::getParentOp(op->getBlock(), op->getContext());
  return op;
}

Attribute builderkit::detail::referTo(State &state, Operation *op,
                                      bool isFlat) noexcept {
  if (!op)
    return {};
  StringAttr root = findSymbolName(op);
  if (!root)
    return state.reject("'" + op->getName().getStringRef() +
                        "' defines no symbol");
  state.getExtras().symbolName = root;
  state.getExtras().symbolType = getFunctionType(op);

  Operation *user = getScope(state.getBuilder());
  SmallVector<FlatSymbolRefAttr> path;
  for (Operation *table = op->getParentOp();
       !isFlat && user && table && findSymbolName(table) &&
       !table->isAncestor(user);
       table = table->getParentOp())
    path.insert(path.begin(), FlatSymbolRefAttr::get(
                                  std::exchange(root, findSymbolName(table))));
  return SymbolRefAttr::get(root, path);
}

Type RecipeContext::getGivenCalleeType(SymbolRefAttr callee) {
  Extras *extras = static_cast<State *>(this)->findExtras();
  return callee && extras && extras->symbolName == callee.getLeafReference()
             ? extras->symbolType
             : Type();
}

Type RecipeContext::findCalleeType(SymbolRefAttr callee) {
  if (Type type = getGivenCalleeType(callee))
    return type;
  Operation *scope = callee ? getScope(getBuilder()) : nullptr;
  Operation *op = scope ? SymbolTable::lookupSymbolIn(scope, callee) : nullptr;
  return op ? getFunctionType(op) : Type();
}

Type RecipeContext::getCalleeType(SymbolRefAttr callee) {
  if (Type type = findCalleeType(callee))
    return type;
  return reject(
      llvm::formatv("no function {0} is visible from the insertion point; "
                    "give the callee's op, or the result types",
                    Attribute(callee)));
}

//===- Symbols.cpp - References to symbols --------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Symbols.h"

#include "BuilderKit/Detail/AttrKinds.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;

static Type getFunctionType(Operation *op) {
  auto attr = op->getAttrOfType<TypeAttr>("function_type");
  return attr ? attr.getValue() : Type();
}

static thread_local Operation *pendingScope = nullptr;

/// The op whose symbols are visible at the insertion point, if any.
static Operation *getScope(OpBuilder &builder) {
  Block *block = builder.getInsertionBlock();
  for (Operation *op = block ? block->getParentOp() : nullptr; op;
       op = op->getParentOp())
    if (op->hasTrait<OpTrait::SymbolTable>())
      return op;
  return pendingScope;
}

PendingScope::PendingScope(OpBuilder &builder)
    : outer(std::exchange(pendingScope, getScope(builder))) {}

PendingScope::~PendingScope() { pendingScope = outer; }

Attribute builderkit::detail::referTo(State &state, Operation *op,
                                      bool isFlat) noexcept {
  if (!op)
    return {};
  auto getName = [](Operation *symbol) {
    return symbol->getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName());
  };
  StringAttr root = getName(op);
  if (!root)
    return state.reject("'" + op->getName().getStringRef() +
                        "' defines no symbol");
  state.getExtras().symbolName = root;
  state.getExtras().symbolType = getFunctionType(op);

  Operation *user = getScope(state.getBuilder());
  SmallVector<FlatSymbolRefAttr> path;
  for (Operation *table = op->getParentOp();
       !isFlat && user && table && getName(table) && !table->isAncestor(user);
       table = table->getParentOp())
    path.insert(path.begin(),
                FlatSymbolRefAttr::get(std::exchange(root, getName(table))));
  return SymbolRefAttr::get(root, path);
}

Type RecipeContext::getGivenCalleeType(SymbolRefAttr callee) {
  Extras *extras = static_cast<State *>(this)->findExtras();
  return callee && extras && extras->symbolName == callee.getLeafReference()
             ? extras->symbolType
             : Type();
}

Type RecipeContext::getCalleeType(SymbolRefAttr callee) {
  if (Type type = getGivenCalleeType(callee))
    return type;
  Operation *scope = getScope(getBuilder());
  Operation *op = scope ? SymbolTable::lookupSymbolIn(scope, callee) : nullptr;
  if (Type type = op ? getFunctionType(op) : Type())
    return type;
  return reject(
      llvm::formatv("no function {0} is visible from the insertion point; "
                    "give the callee's op, or the result types",
                    Attribute(callee)));
}

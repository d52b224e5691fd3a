//===- RecipeContext.h - What a recipe's hook can see -----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A hook in a recipe is one C++ expression. Longer ones call a function and
// pass it `$_state`, through which it can refuse bad input:
//
//   Type halfOf(bk::RecipeContext &state, IntegerType type) {
//     if (type.getWidth() % 2)
//       return state.reject("cannot halve an odd width");
//     return state.getBuilder().getIntegerType(type.getWidth() / 2);
//   }
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_RECIPECONTEXT_H
#define BUILDERKIT_RECIPECONTEXT_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlir::builderkit {

/// What `$_class` stands for.
template <class Op>
struct OpClass {};

/// What a hook sees of its chain. It is valid only until the chain's finisher
/// returns, so a helper must not keep it.
class RecipeContext {
public:
  /// The caller's builder. Ops that a `Default` creates through it stand before
  /// the new op, and are erased if `tryBuild` fails.
  OpBuilder &getBuilder() const { return *builder; }
  MLIRContext *getContext() const { return builder->getContext(); }
  Location getLoc() const { return loc; }

  /// Makes the finisher fail with `cause`, which it puts after the names of
  /// the op and the field. The result converts to a null handle.
  std::nullptr_t reject(const Twine &cause) noexcept;

  /// The `function_type` of the symbol `callee`: of the op that the setter was
  /// given, else of the nearest symbol of that name. Rejects an unknown one.
  Type getCalleeType(SymbolRefAttr callee);
  /// The same, but null for an unknown one.
  Type findCalleeType(SymbolRefAttr callee);
  /// The same, but null where that would take a search by name.
  Type getGivenCalleeType(SymbolRefAttr callee);

  /// The op of that symbol; null if it is unknown. A search by name takes
  /// linear time, and a chain does not repeat it.
  Operation *findCallee(SymbolRefAttr callee);

protected:
  RecipeContext(OpBuilder &builder, Location loc)
      : builder(&builder), loc(loc) {}
  void setBuilder(OpBuilder &other) { builder = &other; }

private:
  OpBuilder *builder;
  Location loc;
};

} // namespace mlir::builderkit

#endif // BUILDERKIT_RECIPECONTEXT_H

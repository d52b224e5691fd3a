//===- Structured.cpp - Helpers for structured ops ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Helpers/Structured.h"

#include "../Diagnostics.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;

namespace {

/// The classes of element type that linalg's region builders tell apart.
enum Scalars : unsigned {
  Bools = 1 << 0,
  Integers = 1 << 1,
  Floats = 1 << 2,
  Complexes = 1 << 3,
  Indices = 1 << 4,
  Reals = Bools | Integers | Floats,
  Numbers = Reals | Complexes
};

} // namespace

static unsigned classify(Type type) {
  if (isa<IntegerType>(type))
    return type.isInteger(1) ? Bools : Integers;
  if (isa<FloatType>(type))
    return Floats;
  if (isa<ComplexType>(type))
    return Complexes;
  return type.isIndex() ? Indices : 0U;
}

/// The classes that a function of the inputs takes; none for another name.
static unsigned getDomain(StringRef function) {
  if (llvm::is_contained({"abs", "ceil", "erf", "exp", "floor", "log", "negf",
                          "powf", "reciprocal", "round", "rsqrt", "sqrt",
                          "square", "tanh"},
                         function))
    return Floats;
  if (function == "div_unsigned")
    return Integers;
  if (function == "sub" || function == "div")
    return Numbers & ~Bools;
  if (function.starts_with("max") || function.starts_with("min") ||
      function == "select")
    return Reals;
  return function == "add" || function == "mul" ? Numbers : 0U;
}

/// Whether the region builder of the op `name` can make a body for these block
/// arguments, of which the last is the output. It may still be invalid.
static bool canCompute(StringRef name, StringRef function, TypeRange types) {
  if (llvm::is_contained({"broadcast", "copy", "fill", "transpose"}, name))
    return true;
  TypeRange inputs = types.drop_back();
  auto areAll = [&](TypeRange list, unsigned classes) {
    return llvm::all_of(list,
                        [&](Type type) { return classify(type) & classes; });
  };
  unsigned domain = getDomain(function);
  if (domain && !name.starts_with("elemwise_")) {
    if (function == "select" && classify(inputs.front()) != Bools)
      return false;
    inputs = inputs.drop_front(function == "select");
    return areAll(inputs, classify(inputs.front()) & domain);
  }
  if (name == "fill_rng_2d")
    return areAll(inputs.take_front(2), Floats) &&
           areAll(inputs.drop_front(2), Integers);

  // The others convert each input to the type of the output, and compute in it.
  if (!domain) {
    domain = name.contains("_max") || name.contains("_min") ? Reals : Numbers;
    if (name.ends_with("_q") || name.starts_with("quantized_"))
      domain &= ~Bools;
  }
  unsigned output = classify(types.back());
  unsigned convertible =
      Reals | output | (output & (Bools | Integers) ? Indices : 0U);
  return (output & domain) && areAll(inputs, convertible);
}

void helpers::fillNamedBody(RecipeContext &state, RegionBuilderFn fill,
                            StringRef function) {
  ImplicitLocOpBuilder builder(state.getLoc(), state.getBuilder());
  Block &block = *builder.getInsertionBlock();
  StringRef name = block.getParentOp()->getName().stripDialect();
  auto types = llvm::to_vector(block.getArgumentTypes());
  if (!canCompute(name, function.empty() ? name : function, types)) {
    state.reject(
        llvm::formatv("the op cannot compute with the element types ({0})",
                      llvm::make_range(types.begin(), types.end())));
    return;
  }
  NamedAttrList attrs = listAttrs(block.getParentOp());
  std::optional<ErrorCapture> error;
  fill(builder, block, attrs, [&] {
    if (!error)
      error.emplace(state.getContext());
    return emitError(state.getLoc());
  });
  if (error)
    state.reject(error->message);
}

SmallVector<AffineMap> helpers::identityMaps(RecipeContext &state,
                                             ValueRange inputs,
                                             ValueRange outputs) {
  return SmallVector<AffineMap>(
      inputs.size() + outputs.size(),
      recipes::identityFor(state, recipes::typeAt(state, outputs, 0)));
}

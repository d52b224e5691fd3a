//===- Structured.cpp - Helpers for structured ops ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Helpers/Structured.h"

#include "../Chain/ErrorCapture.h"
#include "BuilderKit/Detail/Compat.h"
#include "llvm/ADT/StringSwitch.h"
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

static bool isUnary(StringRef function) {
  return llvm::is_contained({"abs",  "acos",  "acosh",      "asin",  "asinh",
                             "atan", "atanh", "ceil",       "cos",   "erf",
                             "exp",  "floor", "log",        "log10", "log1p",
                             "log2", "negf",  "reciprocal", "round", "rsqrt",
                             "sin",  "sqrt",  "square",     "tan",   "tanh"},
                            function);
}

/// The classes that a function of the inputs takes; none for another name.
static unsigned getDomain(StringRef function) {
  if (isUnary(function))
    return Floats;
  return llvm::StringSwitch<unsigned>(function)
      .Case("add", Numbers)
      .Case("mul", Numbers)
      .Case("sub", Numbers & ~Bools)
      .Case("div", Numbers & ~Bools)
      .Case("div_unsigned", Integers)
      .Case("powf", Floats)
      .Default(llvm::is_contained({"max", "max_signed", "max_unsigned", "min",
                                   "min_signed", "min_unsigned", "select"},
                                  function)
                   ? Reals
                   : 0U);
}

/// The classes in which the op `name` adds up or compares over a window or a
/// dimension; none for an op that does something else.
static unsigned getReductionDomain(StringRef name) {
  if (name == "scaled_contract")
    return Floats;
  bool isKnown = name.starts_with("conv_") ||
                 name.starts_with("depthwise_conv_") ||
                 name.starts_with("pooling_") || name.contains("matmul") ||
                 name.ends_with("matvec") || name.ends_with("vecmat") ||
                 name.ends_with("mmt4d") || name == "dot" || name == "contract";
  if (!isKnown)
    return 0;
  unsigned domain =
      name.contains("_max") || name.contains("_min") ? Reals : Numbers;
  return name.ends_with("_q") || name.starts_with("quantized_")
             ? domain & ~Bools
             : domain;
}

/// Whether the region builder of the op `name` can make a body for these block
/// arguments, of which the last is the output. The body may still be invalid.
/// Gives nothing for an op or a function that is not known here.
static std::optional<bool> canCompute(StringRef name, StringRef function,
                                      TypeRange types) {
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
  if (!domain)
    domain = getReductionDomain(name);
  if (!domain)
    return std::nullopt;
  unsigned output = classify(types.back());
  unsigned convertible =
      Reals | output | (output & (Bools | Integers) ? Indices : 0U);
  return (output & domain) && areAll(inputs, convertible);
}

bool helpers::takesInputs(StringRef function, size_t count) {
  return !getDomain(function) ||
         count == (isUnary(function) ? 1U : 2U + (function == "select"));
}

void helpers::fillNamedBody(RecipeContext &state, RegionBuilderFn fill,
                            StringRef function) {
  ImplicitLocOpBuilder builder(state.getLoc(), state.getBuilder());
  Block &block = *builder.getInsertionBlock();
  StringRef name = block.getParentOp()->getName().stripDialect();
  auto types = llvm::to_vector(block.getArgumentTypes());
  if (function.empty())
    function = name;
  std::optional<bool> isSafe = canCompute(name, function, types);
  if (!isSafe) {
    state.reject("BuilderKit does not know which element types '" + function +
                 "' takes; give the region a callback, or use bk::custom");
    return;
  }
  if (!*isSafe) {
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

//===- Shapes.cpp - Result types of reshapes and slices -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Helpers/Shapes.h"

#include "../Chain/ErrorCapture.h"
#include "BuilderKit/Detail/Compat.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;
using helpers::Group;

LLVM_ATTRIBUTE_NOINLINE static bool rejectSize(RecipeContext &state,
                                               int64_t size) {
  state.reject("the size " + Twine(size) + " is negative");
  return false;
}

bool helpers::areAllOne(DenseI64ArrayAttr list) {
  return llvm::all_of(list.asArrayRef(), [](int64_t one) { return one == 1; });
}

bool helpers::checkSizes(RecipeContext &state, ArrayRef<int64_t> sizes) {
  for (int64_t size : sizes)
    if (size < 0 && !ShapedType::isDynamic(size))
      return rejectSize(state, size);
  return true;
}

bool helpers::checkRank(RecipeContext &state, ShapedType type,
                        ArrayRef<int64_t> list, StringRef what) {
  if (list.size() == type.getShape().size())
    return true;
  state.reject(llvm::formatv("there are {0} {1} for '{2}'", list.size(), what,
                             Type(type)));
  return false;
}

DenseI64ArrayAttr helpers::perDimension(RecipeContext &state, Value whole,
                                        DenseI64ArrayAttr list,
                                        StringRef what) {
  if (isa<RankedTensorType, MemRefType>(whole.getType()))
    checkRank(state, cast<ShapedType>(whole.getType()), list, what);
  return list;
}

Type helpers::rejectIfNull(
    RecipeContext &state,
    function_ref<Type(function_ref<InFlightDiagnostic()>)> make) {
  ErrorCapture error(state.getContext());
  if (Type type = make([&] { return emitError(state.getLoc()); }))
    return type;
  return state.reject(error.message);
}

Type helpers::vectorType(RecipeContext &state, ArrayRef<int64_t> sizes,
                         Type element, ArrayRef<bool> scalable) {
  return makeChecked<VectorType>(state, sizes, element, scalable);
}

Type helpers::tensorType(RecipeContext &state, ArrayRef<int64_t> sizes,
                         Type element, Attribute encoding) {
  if (!element || !checkSizes(state, sizes))
    return {};
  if (!TensorType::isValidElementType(element))
    return state.reject(llvm::formatv("a tensor cannot hold '{0}'", element));
  if (encoding)
    return makeChecked<RankedTensorType>(state, sizes, element, encoding);
  return RankedTensorType::get(sizes, element);
}

Type helpers::memRefType(RecipeContext &state, ArrayRef<int64_t> sizes,
                         Type element, Attribute memorySpace,
                         Attribute layout) {
  if (!checkSizes(state, sizes))
    return {};
  if (!BaseMemRefType::isValidElementType(element))
    return state.reject(llvm::formatv("a memref cannot hold '{0}'", element));
  if (layout && !isa<MemRefLayoutAttrInterface>(layout))
    return state.reject(llvm::formatv("'{0}' is no layout", layout));
  if (memorySpace || layout)
    return makeChecked<MemRefType>(
        state, sizes, element,
        cast_if_present<MemRefLayoutAttrInterface>(layout), memorySpace);
  return MemRefType::get(sizes, element);
}

std::optional<SmallVector<Group>> helpers::readGroups(RecipeContext &state,
                                                      ArrayAttr reassociation,
                                                      size_t rank) {
  SmallVector<Group> groups;
  int64_t next = 0;
  bool isValid = true;
  for (Attribute attr : reassociation) {
    auto dims = dyn_cast<ArrayAttr>(attr);
    isValid &= dims && !dims.empty();
    if (!isValid)
      break;
    Group &group = groups.emplace_back();
    for (Attribute dim : dims) {
      isValid &=
          isa<IntegerAttr>(dim) && cast<IntegerAttr>(dim).getValue() == next;
      group.push_back(next++);
    }
  }
  // No group at all stands for rank 0 on the other side.
  if (isValid && (groups.empty() || static_cast<size_t>(next) == rank))
    return groups;
  state.reject(llvm::formatv(
      "the reassociation {0} does not list {1} dimensions in order",
      Attribute(reassociation), rank));
  return std::nullopt;
}

std::optional<SmallVector<Group>>
helpers::readExpansion(RecipeContext &state, ArrayAttr reassociation,
                       ShapedType source, ArrayRef<int64_t> shape) {
  auto groups = readGroups(state, reassociation, shape.size());
  if (!groups || !checkSizes(state, shape))
    return std::nullopt;
  if (groups->size() == source.getShape().size())
    return groups;
  state.reject(llvm::formatv("there are {0} reassociation groups for '{1}'",
                             groups->size(), Type(source)));
  return std::nullopt;
}

Type helpers::slicedTensor(RecipeContext &state, RankedTensorType source,
                           ArrayRef<int64_t> sizes) {
  if (!checkRank(state, source, sizes, "sizes"))
    return {};
  return tensorType(state, sizes, source.getElementType(),
                    source.getEncoding());
}

/// `combine(lhs, rhs)`, which is dynamic if either of them is. Nothing if it
/// overflows.
template <class Fn>
static std::optional<int64_t> combineSizes(int64_t lhs, int64_t rhs,
                                           Fn combine) {
  if (ShapedType::isDynamic(lhs) || ShapedType::isDynamic(rhs))
    return ShapedType::kDynamic;
  std::optional<int64_t> size = combine(lhs, rhs);
  return size == ShapedType::kDynamic ? std::nullopt : size;
}

static std::nullptr_t rejectOverflow(RecipeContext &state) {
  return state.reject("one of its sizes would not fit in 64 bits");
}

static int64_t addSizes(RecipeContext &state, int64_t lhs, int64_t rhs) {
  std::optional<int64_t> sum =
      combineSizes(lhs, rhs, llvm::checkedAdd<int64_t>);
  if (!sum)
    rejectOverflow(state);
  return sum.value_or(0);
}

std::optional<SmallVector<int64_t>>
helpers::collapsedSizes(RecipeContext &state, ShapedType source,
                        ArrayRef<Group> groups) {
  SmallVector<int64_t> sizes;
  for (const Group &group : groups) {
    std::optional<int64_t> size = 1;
    for (int64_t dim : group)
      if (size)
        size = combineSizes(*size, source.getDimSize(dim),
                            llvm::checkedMul<int64_t>);
    if (!size) {
      rejectOverflow(state);
      return std::nullopt;
    }
    sizes.push_back(*size);
  }
  return sizes;
}

bool helpers::checkContiguous(RecipeContext &state, MemRefType source,
                              ArrayRef<Group> groups) {
  SmallVector<int64_t> strides = getLayout(source).first;
  ArrayRef<int64_t> sizes = source.getShape();
  for (ArrayRef<int64_t> group : groups) {
    // The stride of a dimension of size 1 means nothing.
    std::optional<int64_t> expected;
    for (int64_t dim : llvm::reverse(group)) {
      if (sizes[dim] == 1)
        continue;
      if (expected && !ShapedType::isDynamic(*expected) &&
          !ShapedType::isDynamic(strides[dim]) && *expected != strides[dim]) {
        state.reject(llvm::formatv(
            "the dimensions of '{0}' to collapse are not contiguous",
            Type(source)));
        return false;
      }
      expected = combineSizes(expected.value_or(strides[dim]), sizes[dim],
                              llvm::checkedMul<int64_t>)
                     .value_or(ShapedType::kDynamic);
    }
  }
  return true;
}

bool helpers::checkDynamicSizes(RecipeContext &state, ShapedType source,
                                ShapedType result, ArrayRef<Group> groups) {
  int64_t numExplained = 0;
  for (auto [index, group] : llvm::enumerate(groups)) {
    int64_t numDynamic = llvm::count_if(
        group, [&](int64_t dim) { return result.isDynamicDim(dim); });
    if (numDynamic > 1) {
      state.reject(
          "a group has several dynamic sizes; call .mixedOutputShape()");
      return false;
    }
    numExplained += source.isDynamicDim(index) ? numDynamic : 0;
  }
  if (numExplained == llvm::count_if(result.getShape(), ShapedType::isDynamic))
    return true;
  state.reject(llvm::formatv("'{0}' has a dynamic size where '{1}' has none",
                             Type(result), Type(source)));
  return false;
}

Type helpers::paddedTensor(RecipeContext &state, RankedTensorType source,
                           ArrayRef<int64_t> low, ArrayRef<int64_t> high) {
  if (!checkRank(state, source, low, "low paddings") ||
      !checkRank(state, source, high, "high paddings"))
    return {};
  SmallVector<int64_t> sizes;
  for (auto [size, before, after] : llvm::zip(source.getShape(), low, high))
    sizes.push_back(addSizes(state, size, addSizes(state, before, after)));
  return tensorType(state, sizes, source.getElementType(),
                    padKeepsEncoding ? source.getEncoding() : Attribute());
}

Type helpers::collapsedTensor(RecipeContext &state, RankedTensorType source,
                              ArrayAttr reassociation) {
  auto groups = readGroups(state, reassociation, source.getRank());
  auto sizes = groups ? collapsedSizes(state, source, *groups) : std::nullopt;
  if (!sizes)
    return {};
  return tensorType(state, *sizes, source.getElementType(),
                    source.getEncoding());
}

Type helpers::expandedTensor(RecipeContext &state, RankedTensorType source,
                             ArrayAttr reassociation, ArrayRef<int64_t> shape) {
  if (!readExpansion(state, reassociation, source, shape))
    return {};
  return tensorType(state, shape, source.getElementType(),
                    source.getEncoding());
}

Type helpers::concatenatedTensor(RecipeContext &state, ValueRange inputs,
                                 IntegerAttr dim) {
  if (inputs.empty())
    return state.reject("there is no input to take a type from");
  SmallVector<int64_t> sizes;
  for (Type type : inputs.getTypes()) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    if (!tensor || dim.getValue().uge(tensor.getRank()))
      return state.reject(
          llvm::formatv("'{0}' is no tensor with a dimension {1}", type,
                        dim.getValue().getSExtValue()));
    if (sizes.empty()) {
      sizes = llvm::to_vector(tensor.getShape());
      continue;
    }
    if (!checkRank(state, tensor, sizes, "dimensions in the first input"))
      return {};
    for (auto [index, size, other] :
         llvm::enumerate(sizes, tensor.getShape())) {
      if (dim.getValue() == index)
        size = addSizes(state, size, other);
      else if (ShapedType::isDynamic(size))
        size = other;
    }
  }
  return tensorType(state, sizes, recipes::elementOf(inputs.front().getType()));
}

bool helpers::checkStrided(RecipeContext &state, MemRefType type) {
  if (!hasStridedLayout(type))
    state.reject("the layout of the source is not strided");
  return hasStridedLayout(type);
}

Type helpers::reinterpretedMemRef(RecipeContext &state, BaseMemRefType source,
                                  ArrayRef<int64_t> offsets,
                                  ArrayRef<int64_t> sizes,
                                  ArrayRef<int64_t> strides) {
  if (offsets.size() != 1)
    return state.reject("there are " + Twine(offsets.size()) +
                        " offsets, and not one");
  auto emit = [&](function_ref<InFlightDiagnostic()> emitError) -> Type {
    auto layout = StridedLayoutAttr::getChecked(emitError, state.getContext(),
                                                offsets.front(), strides);
    return layout ? memRefType(state, sizes, source.getElementType(),
                               source.getMemorySpace(), layout)
                  : Type();
  };
  return rejectIfNull(state, emit);
}

/// The type of `source` with only the dimensions `dims`, in that order.
static Type selectDims(RecipeContext &state, ShapedType source,
                       ArrayRef<int64_t> dims) {
  auto select = [&](ArrayRef<int64_t> all) {
    return llvm::map_to_vector(dims, [&](int64_t dim) { return all[dim]; });
  };
  if (auto tensor = dyn_cast<RankedTensorType>(source))
    return helpers::tensorType(state, select(source.getShape()),
                               source.getElementType(), tensor.getEncoding());
  auto buffer = cast<MemRefType>(source);
  auto [strides, offset] = getLayout(buffer);
  return helpers::reinterpretedMemRef(
      state, buffer, offset, select(source.getShape()), select(strides));
}

Type helpers::transposedMemRef(RecipeContext &state, MemRefType source,
                               AffineMapAttr permutation) {
  AffineMap map = permutation.getValue();
  if (!map.isPermutation() || map.getNumDims() != source.getRank())
    return state.reject(llvm::formatv("{0} is no permutation for '{1}'",
                                      Attribute(permutation), Type(source)));
  SmallVector<int64_t> dims;
  for (unsigned index = 0; index != map.getNumResults(); ++index)
    dims.push_back(map.getDimPosition(index));
  return checkStrided(state, source) ? selectDims(state, source, dims) : Type();
}

Type helpers::withoutDims(RecipeContext &state, Type type,
                          DenseI64ArrayAttr dims) {
  if (!type || !dims)
    return type;
  auto shaped = cast<ShapedType>(type);
  auto kept = llvm::to_vector(llvm::seq(shaped.getRank()));
  for (int64_t dim : dims.asArrayRef()) {
    auto *found = llvm::find(kept, dim);
    if (found == kept.end() || shaped.getDimSize(dim) != 1)
      return state.reject(llvm::formatv(
          "dropDims: '{0}' has no dimension {1} of size 1 left to drop", type,
          dim));
    kept.erase(found);
  }
  return selectDims(state, shaped, kept);
}

/// The strides of a strided buffer; none for any other type.
static SmallVector<int64_t> findStrides(Type type) {
  auto buffer = dyn_cast<MemRefType>(type);
  return buffer && hasStridedLayout(buffer) ? getLayout(buffer).first
                                            : SmallVector<int64_t>();
}

std::optional<SmallVector<int64_t>>
helpers::droppedDims(Value source, ArrayRef<int64_t> sizes,
                     ArrayRef<int64_t> steps, Type result) {
  if (!isa_and_present<RankedTensorType, MemRefType>(result))
    return std::nullopt;
  ArrayRef<int64_t> kept = cast<ShapedType>(result).getShape();
  SmallVector<int64_t> strides = findStrides(source.getType()),
                       keptStrides = findStrides(result);
  bool hasStrides = strides.size() == sizes.size() &&
                    steps.size() == sizes.size() && !keptStrides.empty();
  SmallVector<int64_t> dropped;
  // Dimensions are matched from the back, while any are left to drop.
  for (size_t dim = sizes.size(), left = kept.size(); dim-- > left;) {
    if (sizes[dim] != 1 && left == 0)
      return std::nullopt;
    bool matches = left != 0 && kept[left - 1] == 1 &&
                   (!hasStrides || combineSizes(strides[dim], steps[dim],
                                                llvm::checkedMul<int64_t>) ==
                                       keptStrides[left - 1]);
    if (sizes[dim] != 1 || matches)
      --left;
    else
      dropped.insert(dropped.begin(), static_cast<int64_t>(dim));
  }
  return dropped.empty() ? std::nullopt : std::optional(dropped);
}

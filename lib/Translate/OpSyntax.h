//===- OpSyntax.h - How the setters of an op are spelled --------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TRANSLATE_OPSYNTAX_H
#define BUILDERKIT_LIB_TRANSLATE_OPSYNTAX_H

#include "BuilderKit/Detail/Forms.h"
#include "BuilderKit/Translate.h"

namespace mlir::builderkit::detail {

struct FieldSyntax {
  /// Empty for a field that has none.
  std::string setter;
  bool isConditional = false;
  bool knowsArguments = false;
  bool takesIntegers = false;
  ValueForm form;
  /// The setters of a recipe that fill this field from a plain number.
  std::string indexSetter, integerSetter, floatSetter, boundSetter, zeroSetter;
  /// Whether the second and the third of those also make splats.
  bool splatsIntegers = false, splatsFloats = false;
  /// The setter that fills it from a C string, and the field for its type.
  std::string cStringSetter;
  unsigned cStringType = 0;
  /// An input whose setter takes nothing, and may stand for this mixed list.
  std::optional<unsigned> flag;
};

/// How the builder of one op, attribute or type is written in C++. Its fields
/// are numbered as in `info`.
struct OpSyntax {
  OpSyntax(const OpInfo &info, StringRef json);

  const OpInfo &info;
  std::string cppClass;
  std::string header;
  /// Whether an extension adds the op to its dialect.
  bool isExtension = false;
  std::vector<FieldSyntax> fields;
  std::vector<MixedList> mixedLists;
  /// The discardable attributes that its recipe calls caches.
  std::vector<std::string> caches;
  /// The attributes and properties of an op for which none was set.
  DictionaryAttr defaults;
};

/// Reads the entries of a catalog as they are needed.
class SyntaxCache {
public:
  explicit SyntaxCache(const Catalog &catalog) : catalog(catalog) {}

  /// Null if `op` has no builder.
  const OpSyntax *find(Operation *op);

private:
  const Catalog &catalog;
  DenseMap<OperationName, std::unique_ptr<OpSyntax>> known;
};

/// The op's properties, the inherent attributes among them.
DictionaryAttr getProperties(Operation *op);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_TRANSLATE_OPSYNTAX_H

//===- Constants.h - Expressions for types and attributes -------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Whether a constant gets a name is known only once all its uses are. So the
// expressions here are markers, which `expand` replaces at the end.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TRANSLATE_CONSTANTS_H
#define BUILDERKIT_LIB_TRANSLATE_CONSTANTS_H

#include "Literals.h"
#include "OpSyntax.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeRange.h"

#include <set>

namespace mlir::builderkit::detail {

class Constants {
public:
  explicit Constants(const Catalog &catalog);
  Constants(const Constants &) = delete;
  Constants &operator=(const Constants &) = delete;

  std::string get(Type type);
  std::string get(AffineMap map);
  std::string get(AffineDimExpr dim);
  /// The expression has at least the class `cppClass`.
  std::string get(Attribute attr, StringRef cppClass = "Attribute");
  std::string get(NamedAttribute attr);
  std::string getAll(TypeRange types) {
    return braces(types, [&](Type type) { return get(type); });
  }

  /// The same for the parameter of a chain.
  std::string getAs(Attribute attr, WantedClass wanted);
  std::string getAs(Type type, WantedClass wanted);

  /// Names the chains, and the constants that are used more than once, and
  /// declares them.
  void declare(Namer &namer, raw_ostream &os);
  /// Writes `text` with its markers replaced. Comes after `declare`.
  void expand(StringRef text, raw_ostream &os) const;

  /// The dialects that parsing the constants needs.
  std::set<StringRef> dialects;
  /// The headers that their chains need.
  std::set<std::string> headers;
  bool hasUnregistered = false;
  bool callsParser() const { return parsesAttributes || parsesTypes; }
  bool hasTable() const { return !table.empty(); }

private:
  template <class T>
  std::string printForParser(T handle);
  void declareParsers(raw_ostream &os) const;

  bool parsesAttributes = false;
  bool parsesTypes = false;

  struct Expression {
    std::string text;
    std::string cppClass;
    /// What to call it.
    std::string hint;
    /// A chain always gets a name, so that chains do not nest.
    bool isChain = false;
  };
  struct Entry {
    Expression expression;
    /// `Type`, `Attribute`, `AffineMap` or `AffineExpr`.
    StringRef baseClass;
    size_t numUses = 0;
    std::string name;
  };

  template <class Make>
  const Entry &use(const void *key, StringRef baseClass, std::string &marker,
                   Make make);
  std::optional<Expression> spellBuiltin(Type type);
  std::optional<Expression> spellShaped(ShapedType type);
  std::optional<Expression> spellBuiltin(Attribute attr);
  std::optional<Expression> spellScalar(Attribute attr);
  template <class T>
  std::optional<Expression> spellChain(T handle, StringRef hint);
  std::string convert(const void *key, TypeID id, std::string marker,
                      WantedClass wanted) const;
  std::string parse(Attribute attr);
  std::string parse(Type type);
  void declareTable(raw_ostream &os) const;
  void declareLists(ArrayRef<Entry *> listed, Namer &namer, raw_ostream &os);

  const Catalog &catalog;
  DenseMap<TypeID, std::unique_ptr<OpSyntax>> syntaxes;
  std::vector<Entry> entries;
  DenseMap<const void *, size_t> indices;
  /// Distinct attributes and resources keep their identity only within one
  /// parse, so whatever holds one is parsed together with the others.
  SmallVector<Attribute> table;
  AttrTypeWalker dialectFinder, identityFinder;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_TRANSLATE_CONSTANTS_H

//===- Declarations.cpp - The variables for constants ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Constants.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit::detail;
using llvm::formatv;

/// Prints the table as the attribute of a module, which brings the resources.
void Constants::declareTable(raw_ostream &os) const {
  MLIRContext *context = table.front().getContext();
  OwningOpRef<ModuleOp> holder = ModuleOp::create(UnknownLoc::get(context));
  holder.get()->setDiscardableAttr("builderkit.table",
                                   ArrayAttr::get(context, table));
  std::string text;
  llvm::raw_string_ostream stream(text);
  holder->print(stream);
  os << "  // Distinct attributes and resources are the same only within one "
        "parse.\n"
        "  OwningOpRef<ModuleOp> tableHolder = parseSourceString<ModuleOp>(";
  for (StringRef line : llvm::split(StringRef(text).trim(), '\n'))
    os << "\n      " << stringLiteral((line + "\n").str());
  os << R"(,
      &context);
  if (!tableHolder)
    llvm::report_fatal_error("translated code cannot parse its table");
  auto table = cast<ArrayAttr>(tableHolder.get()->getDiscardableAttr("builderkit.table"));
)";
}

/// A null result would only clear a field, so the code checks each parse.
void Constants::declareParsers(raw_ostream &os) const {
  for (auto [isCalled, what] : {std::pair(parsesAttributes, "Attribute"),
                                std::pair(parsesTypes, "Type")})
    if (isCalled)
      os << formatv(
          R"(  auto parse{0} = [](StringRef text, MLIRContext *owner) {{
    if ({0} parsed = mlir::parse{0}(text, owner))
      return parsed;
    llvm::report_fatal_error("translated code cannot parse " + text);
  };
)",
          what);
}

void Constants::declare(Namer &namer, raw_ostream &os) {
  declareParsers(os);
  if (!table.empty())
    declareTable(os);
  size_t numVariables = 0;
  std::vector<Entry *> listed;
  for (Entry &entry : entries) {
    bool isDimension = entry.baseClass == "AffineExpr";
    if (entry.numUses < 2 && !entry.expression.isChain && !isDimension)
      continue;
    if (!isDimension && ++numVariables > maxStatements) {
      listed.push_back(&entry);
      continue;
    }
    entry.name = namer.claimGlobal(entry.expression.hint);
    os << "  "
       << (entry.expression.isChain ? "auto" : entry.expression.cppClass) << " "
       << entry.name << " = ";
    expand(entry.expression.text, os);
    os << ";\n";
  }
  declareLists(listed, namer, os);
}

/// Puts the constants for which a function has no room into vectors.
void Constants::declareLists(ArrayRef<Entry *> listed, Namer &namer,
                             raw_ostream &os) {
  llvm::StringMap<std::pair<std::string, size_t>> lists;
  for (Entry *entry : listed) {
    auto &[list, size] = lists[entry->baseClass];
    if (list.empty()) {
      list = namer.claimGlobal(("more" + entry->baseClass + "s").str());
      os << "  SmallVector<" << entry->baseClass << "> " << list << ";\n";
    }
    entry->name = formatv("{0}[{1}]", list, size++);
    if (entry->expression.cppClass != entry->baseClass)
      entry->name =
          formatv("cast<{0}>({1})", entry->expression.cppClass, entry->name);
  }
  for (; !listed.empty();
       listed = listed.drop_front(std::min(listed.size(), maxStatements))) {
    os << "  [&] {\n";
    for (Entry *entry : listed.take_front(maxStatements)) {
      os << "    " << lists[entry->baseClass].first << ".push_back(";
      expand(entry->expression.text, os);
      os << ");\n";
    }
    os << "  }();\n";
  }
}

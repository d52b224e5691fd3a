//===- CustomEmitter.cpp - Writes the builders of bk::custom --------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Descriptions.h"
#include "../Emitters.h"
#include "../Names.h"
#include "Syntax.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::formatv;

namespace {

/// A builder class. Ops with the same setters share one, since parsing those is
/// half of what a header costs. Most of the ops of `linalg` do.
struct SetterClass {
  unsigned numOps = 0;
  /// The qualified name, once the class is written.
  std::string name;
};

class CustomEmitter {
public:
  CustomEmitter(const Op &op, llvm::raw_ostream &os);

  /// The members of the op's builder class. They do not name the op.
  std::string getSetters() const;
  void emit(llvm::StringMap<SetterClass> &classes);

private:
  void emitScope();
  void emitErrors();
  void emitSetter(StringRef setter, StringRef name, ArrayRef<StringRef> types,
                  llvm::raw_ostream &out) const;
  /// The number of a name, with that name in a comment.
  std::string getNumber(StringRef name) const {
    return formatv("/* {0} */ {1}", name, names.find(name) - names.begin());
  }

  const Op &op;
  llvm::raw_ostream &os;
  std::vector<const NativeBuilder *> builders;
  /// The types that each name has, as they are spelled.
  llvm::MapVector<StringRef, std::vector<StringRef>> names;
};

} // namespace

CustomEmitter::CustomEmitter(const Op &op, llvm::raw_ostream &os)
    : op(op), os(os) {
  for (const NativeBuilder &builder : op.nativeBuilders) {
    if (!builder.obstacle.empty())
      continue;
    builders.push_back(&builder);
    for (const NativeBuilder::Parameter &parameter : builder.parameters)
      if (!llvm::is_contained(names[parameter.name], parameter.type))
        names[parameter.name].push_back(parameter.type);
  }
}

void CustomEmitter::emitErrors() {
  // An error must stay short, also for an op with a dozen long builders.
  constexpr size_t maxLength = 600;
  std::string list;
  for (auto [index, builder] : llvm::enumerate(builders)) {
    std::string next = (index ? " or " : "") + describeSignature(*builder);
    if (list.size() + next.size() > maxLength) {
      list += formatv("{0}what the reference lists for {1} more",
                      index ? " or " : "", builders.size() - index);
      break;
    }
    list += next;
  }
  // `Culprits` has a bit for each name whose argument no builder takes.
  os << "#define BUILDERKIT_NO_FIT "
     << quote("no hand-written builder fits these setters; they take " + list)
     << "\n  template <uint64_t Culprits> static auto bkRefuse() {\n"
     << "    static_assert(Culprits != 0, " << quote(op.name + ": ")
     << " BUILDERKIT_NO_FIT);\n";
  for (const auto &entry : names) {
    bool takesValues = llvm::any_of(
        entry.second, [](StringRef type) { return type.contains("Value"); });
    os << formatv(
        "    static_assert(!(Culprits >> {0} % 64 & 1), {1} "
        "BUILDERKIT_NO_FIT);\n",
        getNumber(entry.first),
        quote(op.name + ": parameter '" + entry.first.str() +
              "' has an argument of the wrong kind" +
              (takesValues ? " (if that is a chain, add .build())" : "") +
              ", so "));
  }
  os << "  }\n#undef BUILDERKIT_NO_FIT\n";
  for (const auto &entry : names)
    os << formatv(
        "  template <bool IsNew> static auto bkRepeat(bkn::Index<{0}>) {{\n"
        "    static_assert(IsNew,\n                  {1});\n  }\n",
        getNumber(entry.first),
        quote(op.name + ": parameter '" + entry.first.str() +
              "' is set twice; remove one call of its setter"));
}

/// The scope derives from the op, so that types and defaults mean in it what
/// they mean in the op's class. Its own members have a prefix, to hide nothing.
void CustomEmitter::emitScope() {
  os << formatv("struct {0}Scope : {1} {{\n  using BkOp = {1};\n", op.className,
                getQualifiedClass(op))
     << "  static constexpr const char *bkNames[] = {";
  for (const auto &[name, types] : names)
    os << quote(name) << ", ";
  os << "nullptr};\n";
  for (const auto &[name, types] : names)
    os << formatv("  using BkTypesOf_{0} = bkn::Types<{1}>;\n", name,
                  llvm::join(types, ", "));

  os << "  using BkOverloads = bkn::Types<";
  llvm::interleaveComma(builders, os, [&](const NativeBuilder *builder) {
    os << "\n      bkn::Types<";
    llvm::interleaveComma(builder->parameters, os, [&](const auto &parameter) {
      os << formatv("bkn::Parameter<{0}, {1}{2}>", getNumber(parameter.name),
                    parameter.type,
                    parameter.defaultValue.empty() ? ""
                                                   : ", /*HasDefault=*/true");
    });
    os << ">";
  });
  os << ">;\n";
  // A default lives until the call returns, as it does natively.
  for (auto [index, builder] : llvm::enumerate(builders)) {
    os << formatv("  template <class BkCall> static void bkCall(bkn::Index</* "
                  "builder */ {0}>, "
                  "const BkCall &bkArgs) {{\n    bkArgs(",
                  index);
    llvm::interleaveComma(
        llvm::enumerate(builder->parameters), os, [&](auto entry) {
          os << formatv("bkArgs.template at</* {0} */ {1}>({2})",
                        entry.value().name, entry.index(),
                        entry.value().defaultValue);
        });
    os << ");\n  }\n";
  }
  emitErrors();
  os << "};\n";
}

/// Whether a type is sure to be no list. Its setter then needs no overloads for
/// brace lists, which take time to compile.
static bool isNoList(StringRef type) {
  std::string name = shorten(type);
  return llvm::is_contained({"Value", "Type", "Attribute", "StringRef", "bool",
                             "unsigned", "int64_t", "Block *"},
                            name) ||
         StringRef(name).ends_with("Attr");
}

void CustomEmitter::emitSetter(StringRef setter, StringRef name,
                               ArrayRef<StringRef> types,
                               llvm::raw_ostream &out) const {
  std::string own = formatv("typename Scope::BkTypesOf_{0}", name);
  std::string braces = "typename bkn::Braces<" + own + ">::";
  auto emitOverload = [&](const llvm::Twine &head, const llvm::Twine &parameter,
                          StringRef argument) {
    out << "  " << head << "auto " << setter << "(" << parameter
        << "value, bkd::Site site = bkd::here()) && { // On a variable, use "
           "std::move.\n"
        << formatv("    return bkn::give<{0}, {1}>(*this, {2}, site);\n  }\n",
                   getNumber(name), own, argument);
  };
  out << "\n";
  emitComment("Takes `" +
                  llvm::join(llvm::map_range(types, shorten), "` or `") + "`.",
              2, out);
  emitOverload("template <class T = " + braces + "Object>\n  ", "T &&",
               "::std::forward<T>(value)");
  if (llvm::all_of(types, isNoList))
    return;
  emitOverload("", braces + "Empty ", "value");
  std::vector<StringRef> elements = {"E"};
  if (types.size() > 1)
    elements.push_back("::std::initializer_list<E>");
  for (StringRef element : elements)
    emitOverload("template <class E, class = " + braces + "template IfOther<" +
                     element + ">>\n  ",
                 "::std::initializer_list<" + element + "> ", "value");
  for (size_t position = 0; position != types.size(); ++position)
    emitOverload("template <class = void>\n  ",
                 braces + "template At</* type */ " + llvm::Twine(position) +
                     "> ",
                 "value");
}

std::string CustomEmitter::getSetters() const {
  std::string text;
  llvm::raw_string_ostream out(text);
  for (const auto &[name, types] : names)
    for (const std::string &setter : getParameterSetters(name))
      emitSetter(setter, name, types, out);
  return text;
}

void CustomEmitter::emit(llvm::StringMap<SetterClass> &classes) {
  if (builders.empty())
    return;
  // `using namespace` would make the names in types ambiguous, so the namespace
  // is not that of the other generated classes.
  std::string scope = op.cppNamespace + (op.cppNamespace.empty() ? "" : "::") +
                      "builderkit_custom";
  os << "namespace " << scope
     << " {\nnamespace bkd = ::mlir::builderkit::detail;\nnamespace bkn = "
        "::mlir::builderkit::detail::named;\n";
  emitComment("Builds `" + op.name + "` through one of these:", 0, os);
  for (const NativeBuilder *builder : builders)
    emitComment("- `" + describeSignature(*builder) + "`", 0, os);
  emitScope();
  std::string setters = getSetters();
  SetterClass &shared = classes[setters];
  if (shared.name.empty()) {
    std::string name = shared.numOps == 1 ? op.className + "Builder"
                                          : "BuilderLike" + op.className;
    shared.name = scope + "::" + name;
    os << "template <class Scope, class... Args>\nstruct [[nodiscard]] " << name
       << " : bkn::Chain<Scope, Args...> {" << setters << "};\n";
  }
  os << formatv(R"(} // namespace {0}
template <> struct mlir::builderkit::detail::named::Generated<{1}> {{
  using Scope = ::{0}::{2}Scope;
  using Start = ::{3}<Scope>;
};

)",
                scope, getQualifiedClass(op), op.className, shared.name);
}

void tblgen::emitCustomBuilders(const Model &model, llvm::raw_ostream &os) {
  os << "// Chains for hand-written builders, generated by builderkit-tblgen.\n"
        "// Do not edit.\n\n#pragma once\n\n#include "
        "\"BuilderKit/Custom.h\"\n\n";
  llvm::StringMap<SetterClass> classes;
  for (const Op &op : model.ops)
    ++classes[CustomEmitter(op, os).getSetters()].numOps;
  for (const Op &op : model.ops)
    CustomEmitter(op, os).emit(classes);
}

//===- TesterEmitter.cpp - Generates a test of each builder ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For each op, this writes a function that calls every named setter, and one
// that reads every field through the accessors that ODS generates. See
// test/Support/OpTester.h.
//
//===----------------------------------------------------------------------===//

#include "TableGen/DependencyFile.h"
#include "TableGen/Names.h"
#include "TableGen/Reader/Reader.h"
#include "mlir/TableGen/GenInfo.h"
#include "mlir/Tools/mlir-tblgen/MlirTblgenMain.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

#include <set>

using namespace mlir::builderkit::tblgen;
using llvm::formatv;

/// Enums and properties travel as numbers, so that their plain forms are used.
static bool isNumber(const Field &field) {
  return field.kind == FieldKind::Property ||
         field.form.kind == ValueForm::Enum;
}

static std::string getArgument(const Field &field) {
  if (field.kind == FieldKind::Property)
    return "as<" + field.cppType + ">()";
  if (isNumber(field))
    return "as<::std::optional<" + field.form.enumDef->cppType + ">>()";
  if (field.kind == FieldKind::Attribute)
    return "getAttr<" + field.form.storage + ">()";
  if (field.kind == FieldKind::Region)
    return "takeRegion(0)";
  if (field.arity == Arity::NestedList)
    return "groups";
  if (field.kind == FieldKind::Operand)
    return field.isList() ? "values" : "getValue()";
  if (field.kind == FieldKind::Result)
    return field.isList() ? "types" : "getType()";
  return field.isList() ? "blocks" : "blocks[0]";
}

static std::string getReading(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  size_t position = index - op.getFields(field.kind).front();
  if (field.isAdded)
    return "read(bkd::findAttr(op, " + quote(field.name) + "))";
  if (field.kind == FieldKind::Property)
    return formatv("readNumber(op.get{0}())", field.accessor);
  if (isNumber(field))
    return formatv(
        "readNumber(op.get{0}Attr() ? ::std::optional<{1}>(op.get{0}()) : "
        "::std::nullopt)",
        field.accessor, field.form.enumDef->cppType);
  if (field.kind == FieldKind::Attribute)
    return formatv("read(::mlir::Attribute(op.get{0}Attr()))", field.accessor);
  // The plain accessors of values assert their types, which are made up here.
  if (field.kind == FieldKind::Result)
    return formatv("readResults(op.getODSResults({0}))", position);
  if (field.kind == FieldKind::Operand && field.accessor.empty())
    return formatv("read(op.getODSOperands({0}))", position);
  if (field.kind == FieldKind::Operand && field.arity != Arity::NestedList)
    return formatv("read(op.get{0}Mutable())", field.accessor);
  if (field.accessor.empty())
    return formatv("read(op->getRegion({0}))", position);
  return formatv("read(op.get{0}())", field.accessor);
}

/// Instantiates the setters that the chain does not call.
static void emitOtherSetters(const Op &op, llvm::raw_ostream &os) {
  std::vector<std::string> names;
  for (const Field &field : op.fields) {
    for (auto [position, name] : llvm::enumerate(getSetterNames(field))) {
      if (field.kind == FieldKind::Region)
        os << "    (void)start<Op>(run)." << name << "({}, bk::entryBlock);\n";
      else if (position != 0 || field.kind == FieldKind::Input)
        names.push_back(name);
    }
  }
  for (const MixedList &list : op.mixedLists)
    names.push_back(getSetterName(list.name));
  for (const CustomSetter &setter : op.setters)
    names.push_back(getSetterName(setter.name));
  for (const std::string &name : names)
    os << "    instantiate(&decltype(start<Op>(run))::" << name << ");\n";
}

/// Passes what a native getter gives to the setter, once for each kind of field
/// in the file.
static void emitGetterCalls(const Op &op, llvm::raw_ostream &os) {
  static std::set<std::tuple<FieldKind, Arity, std::string, std::string>> seen;
  for (const Field &field : op.fields) {
    bool isAttribute = field.kind == FieldKind::Attribute;
    if (field.accessor.empty() || field.kind == FieldKind::Result ||
        field.kind >= FieldKind::Region ||
        !seen.emplace(field.kind, field.arity,
                      field.form.storage + field.cppType,
                      isAttribute ? field.constraint : "")
             .second)
      continue;
    // Where ODS leaves a float's type open, the getter's `APFloat` does not
    // name it. The setter then takes only the attribute, as the native builders
    // do.
    bool needsType = field.form.kind == ValueForm::Class &&
                     shorten(field.form.storage) == "FloatAttr";
    os << formatv("    (void)start<Op>(run).{0}(Op(run.source).get{1}{2}());\n",
                  getSetterNames(field).front(), field.accessor,
                  needsType ? "Attr" : "");
  }
}

/// Whether a hand-written builder of `op` works the result types out.
static bool hasBuilderWithoutTypes(const Op &op) {
  static const llvm::Regex isType(
      "^(const )?(ArrayRef<)?[A-Za-z_:]*Type(Range)?($|[ >&])");
  return llvm::any_of(op.nativeBuilders, [](const NativeBuilder &builder) {
    return llvm::none_of(builder.parameters, [](const auto &parameter) {
      return isType.match(shorten(parameter.type));
    });
  });
}

static StringRef describeResults(const Op &op) {
  if (!hasBuilderWithoutTypes(op))
    return "Other";
  bool mustState = llvm::any_of(op.fields, [](const Field &field) {
    return field.kind == FieldKind::Result && !field.isOptional &&
           !field.isDerived;
  });
  return mustState ? "OnlyNatively" : op.hasResultRecipe ? "Both" : "Other";
}

static void emitTester(const Op &op, llvm::raw_ostream &os) {
  os << formatv("struct {0}Tester {{\n  using Op = {1};\n", op.className,
                getQualifiedClass(op))
     << "  static ::mlir::Operation *build(Run &run) {\n"
        "    if (run.route == Route::From || run.route == Route::LendCopy)\n   "
        "   return copy<Op>(run);\n"
        "    if (run.route == Route::Never) {\n"
        "    callGeneralSetters<Op>(run);\n";
  emitOtherSetters(op, os);
  emitGetterCalls(op, os);
  os << "    }\n    auto chain = start<Op>(run)";
  std::string regionList;
  for (auto [index, field] : llvm::enumerate(op.fields)) {
    if (field.kind == FieldKind::Input)
      continue;
    std::string setter = getSetterNames(field).front();
    if (field.kind == FieldKind::Region && field.isList())
      regionList =
          formatv("    for (::mlir::Region *region : run[{0}].regions)\n"
                  "      chain = ::std::move(chain).{1}(bk::take(*region));\n",
                  index, setter);
    else
      os << formatv("\n        .{0}(run[{1}].{2})", setter, index,
                    getArgument(field));
  }
  os << ";\n" << regionList << "    return finish(chain, run);\n  }\n";

  os << "  static void read(::mlir::Operation *raw, [[maybe_unused]] Run &run) "
        "{\n"
        "    [[maybe_unused]] Op op(raw);\n";
  for (auto [index, field] : llvm::enumerate(op.fields))
    if (field.kind != FieldKind::Input)
      os << formatv("    run[{0}].{1};\n", index, getReading(op, index));
  os << "  }\n};\n";

  // The numbers that each field can hold, as "field:number" pairs.
  std::string numbers;
  for (auto [index, field] : llvm::enumerate(op.fields)) {
    if (isNumber(field) && field.form.enumDef)
      for (const EnumDef::Case &item : field.form.enumDef->cases)
        numbers += formatv("{0}:{1} ", index, item.value);
    else if (isNumber(field))
      numbers += formatv("{0}:1 ", index);
  }
  os << formatv(
      "static const OpTester testerOf{0}(*bkd::infoOf<{1}>, "
      "{0}Tester::build, {0}Tester::read, checkConstraints<{1}>, {2}, "
      "ResultTypes::{3});\n\n",
      op.className, getQualifiedClass(op), quote(numbers), describeResults(op));
}

static bool emitTesters(const llvm::RecordKeeper &records,
                        llvm::raw_ostream &os) {
  for (const Op &op : readModel(records, "").ops) {
    for (unsigned input : op.getFields(FieldKind::Input))
      if (llvm::none_of(op.rules, [&](const Rule &rule) {
            return rule.kind == Rule::ReadBack && rule.field == input;
          }))
        os << "#error " << op.name << " does not read back "
           << op.fields[input].name << "\n";
    // The generator has warned of such an op in a newer MLIR.
    if (op.lacksRecipe)
      continue;
    os << "namespace " << getGeneratedNamespace(op)
       << " {\nusing namespace ::mlir::builderkit::test;\n";
    emitTester(op, os);
    os << "}\n";
  }
  return false;
}

static mlir::GenRegistration
    testers("gen-op-testers", "Generate a test of each builder", emitTesters);

/// Writes a chain for each hand-written builder, with an argument of each
/// parameter's own type. See test/Support/CustomTester.h.
static bool emitCustomTesters(const llvm::RecordKeeper &records,
                              llvm::raw_ostream &os) {
  for (const Op &op : readModel(records, "").ops) {
    size_t index = 0;
    for (const NativeBuilder &builder : op.nativeBuilders) {
      if (!builder.obstacle.empty()) {
        os << "// Left out: " << op.name << ": " << builder.obstacle << "\n";
        continue;
      }
      os << formatv("template <> void CustomTester<{0}, {1}>::run() {{\n"
                    "  finish(start()",
                    getQualifiedClass(op), index++);
      // The order of the setters must not matter.
      for (size_t i = builder.parameters.size(); i-- != 0;)
        os << formatv(".{0}(argument<{1}>())",
                      getParameterSetters(builder.parameters[i].name).front(),
                      i);
      os << ");\n}\n";
    }
  }
  return false;
}

static mlir::GenRegistration
    customTesters("gen-custom-testers",
                  "Generate a test of each hand-written builder",
                  emitCustomTesters);

static llvm::cl::opt<std::string> declaredIn("declared-in");

/// See test/Support/ParameterTester.h.
static void emitParameterTester(const Op &op, llvm::raw_ostream &os) {
  const AttrOrType &def = *op.attrOrType;
  std::string cppClass = getQualifiedClass(op);
  os << formatv(
      "namespace {0} {{\nstatic const bk::test::ParameterTester {1}Tester(\n"
      "    bkd::SpecOf<{2}>::info, {3}, ",
      getGeneratedNamespace(op), op.className, cppClass,
      quote(shorten(cppClass)));
  if (!def.obstacle.empty()) {
    os << "nullptr);\n}\n";
    return;
  }
  os << formatv("[](bk::test::Trial &trial) {{\n"
                "  auto x = bkd::fromOpaque<{0}>(trial.source);\n",
                cppClass);
  // Without accessors, the chain is only there to be compiled.
  os << (def.hasAccessors ? "" : "  if (!x)\n")
     << formatv("  trial.expectSource(\"from its accessors\", "
                "trial.getPointer(bk::{0}<{1}>(x.getContext())",
                def.isType ? "type" : "attr", cppClass);
  // The order of the setters must not matter.
  for (const Field &field : llvm::reverse(op.fields))
    os << "." << getSetterName(field) << "("
       << (def.hasAccessors ? "x.get" + field.accessor + "()"
                            : "*static_cast<const " + op.className +
                                  "Parameters::" + field.accessor +
                                  "Parameter *>(trial.source)")
       << ")";
  os << ".tryBuild(trial.loc)));\n";
  if (def.hasAccessors) {
    os << "  trial.expectSource(\"by bk::from\", "
          "bk::from(x).build().getAsOpaquePointer());\n"
          "  if (!trial.varies)\n    return;\n";
    for (const Field &field : op.fields)
      for (const std::string &setter : getSetterNames(field))
        os << formatv(
            R"(  trial.vary<{0}Parameters::{1}Parameter>(x.get{1}(), [&](const auto &other) {{
    trial.expectOrderly("{2}", [&] {{ return ::mlir::succeeded(bk::from(x).{2}(other).tryBuild(trial.loc)); });
  });
)",
            op.className, field.accessor, setter);
    for (const Field &field : op.fields)
      if (!field.isRequired())
        os << formatv(
            R"(  trial.expectSameAsParser("{0}", [&] {{ return trial.getPointer(bk::from(x).{0}(std::nullopt).tryBuild(trial.loc)); });
)",
            getSetterName(field));
  }
  os << "});\n}\n";
}

static mlir::GenRegistration parameterTesters(
    "gen-parameter-testers", "Generate a test of each attribute and type",
    [](const llvm::RecordKeeper &records, llvm::raw_ostream &os) {
      Model model;
      readAttrsAndTypes(records, "", declaredIn, model);
      for (const Op &op : model.attrsAndTypes)
        emitParameterTester(op, os);
      return false;
    });

int main(int argc, char **argv) {
  DependencyFile dependencies;
  return mlir::MlirTblgenMain(argc, argv) || !dependencies.escape();
}

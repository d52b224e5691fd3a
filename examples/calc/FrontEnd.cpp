//===- FrontEnd.cpp - Parses expressions ----------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   expression ::= product (`+` product)*
//   product    ::= factor (`*` factor)*
//   factor     ::= number | name | `(` expression `)` | `real` factor
//                | `sum` name `to` factor `of` factor
//
// The parser checks no types. `tryBuild` does, by the dialect's own rules, and
// reports at the location of the operator.
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/IR/BuiltinOps.h"
#include "Calc.h"
#include "Compiler.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
namespace bk = mlir::builderkit;

/// The result of an op that may have failed.
template <class Op>
static FailureOr<Value> resultOf(FailureOr<Op> op) {
  if (failed(op))
    return failure();
  return Value(op->getResult());
}

namespace {
class Parser {
public:
  Parser(StringRef text, OpBuilder &b) : text(text), rest(text), b(b) {}

  FailureOr<Value> parseAll() {
    FailureOr<Value> value = parseExpression();
    if (succeeded(value) && !rest.trim().empty())
      return emitError(here(), "expected an operator");
    if (failed(value) || value->getType().isF64())
      return value;
    return resultOf(bk::op<calc::RealOp>(b, here()).input(*value).tryBuild());
  }

private:
  Location here() {
    rest = rest.ltrim();
    return FileLineColLoc::get(b.getContext(), "input", 1,
                               text.size() - rest.size() + 1);
  }

  bool consume(StringRef token) {
    return (rest = rest.ltrim()).consume_front(token);
  }

  StringRef takeWord() {
    StringRef word = rest.ltrim().take_while(
        [](char c) { return llvm::isAlnum(c) || c == '.'; });
    consume(word);
    return word;
  }

  template <class Op>
  FailureOr<Value> parseChain(StringRef sign,
                              FailureOr<Value> (Parser::*parsePart)()) {
    FailureOr<Value> left = (this->*parsePart)();
    for (Location loc = here(); succeeded(left) && consume(sign);
         loc = here()) {
      FailureOr<Value> right = (this->*parsePart)();
      if (failed(right))
        return failure();
      left = resultOf(bk::op<Op>(b, loc).left(*left).right(*right).tryBuild());
    }
    return left;
  }

  FailureOr<Value> parseExpression() {
    return parseChain<calc::AddOp>("+", &Parser::parseProduct);
  }
  FailureOr<Value> parseProduct() {
    return parseChain<calc::MulOp>("*", &Parser::parseFactor);
  }

  FailureOr<Value> parseSum(Location loc) {
    StringRef name = takeWord();
    if (takeWord() != "to")
      return emitError(loc, "expected 'sum <name> to <count> of <term>'");
    FailureOr<Value> count = parseFactor();
    if (failed(count))
      return failure();
    if (takeWord() != "of")
      return emitError(loc, "expected 'sum <name> to <count> of <term>'");
    auto parseTerm = [&](OpBuilder &, Location, Value index) {
      Value outer = std::exchange(variables[name], index);
      FailureOr<Value> term = parseFactor();
      variables[name] = outer;
      return term;
    };
    return resultOf(
        bk::op<calc::SumOp>(b, loc).count(*count).term(parseTerm).tryBuild());
  }

  FailureOr<Value> parseFactor() {
    Location loc = here();
    if (consume("(")) {
      FailureOr<Value> value = parseExpression();
      if (succeeded(value) && !consume(")"))
        return emitError(here(), "expected ')'");
      return value;
    }
    StringRef word = takeWord();
    if (word == "sum")
      return parseSum(loc);
    if (word == "real") {
      FailureOr<Value> input = parseFactor();
      return failed(input)
                 ? input
                 : resultOf(
                       bk::op<calc::RealOp>(b, loc).input(*input).tryBuild());
    }
    if (Value variable = variables.lookup(word))
      return variable;

    TypedAttr number;
    if (int64_t integer = 0; llvm::to_integer(word, integer, 10))
      number = b.getI64IntegerAttr(integer);
    else if (double real = 0; !word.empty() && llvm::to_float(word, real))
      number = b.getF64FloatAttr(real);
    else
      return emitError(loc, "expected a number or a variable");
    return resultOf(bk::op<calc::NumberOp>(b, loc).value(number).tryBuild());
  }

  StringRef text;
  StringRef rest;
  OpBuilder &b;
  llvm::StringMap<Value> variables;
};
} // namespace

OwningOpRef<ModuleOp> calc::parse(StringRef text, MLIRContext &context) {
  context.loadDialect<CalcDialect, func::FuncDialect>();
  OpBuilder b(&context);
  Location loc = b.getUnknownLoc();
  OwningOpRef<ModuleOp> module = bk::op<ModuleOp>(b, loc).build();
  b.setInsertionPointToEnd(module->getBody());
  func::FuncOp function =
      bk::op<func::FuncOp>(b, loc)
          .symName("evaluate")
          .functionType(b.getFunctionType({}, b.getF64Type()))
          .body(bk::entryBlock)
          .build();
  b.setInsertionPointToEnd(&function.front());
  FailureOr<Value> value = Parser(text, b).parseAll();
  if (failed(value))
    return nullptr;
  bk::op<func::ReturnOp>(b, loc).operands(*value).build();
  return module;
}

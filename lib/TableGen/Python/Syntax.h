//===- Syntax.h - Pieces of generated Python --------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In the generated code, `_rt` is the module `builderkit.runtime`, `_t` is
// `typing`, and in a hook `s` is the op's `Draft`.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_PYTHON_SYNTAX_H
#define BUILDERKIT_LIB_TABLEGEN_PYTHON_SYNTAX_H

#include "../Model.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builderkit::tblgen::python {

/// A string literal.
std::string quote(StringRef text);

/// A docstring that nothing in `text` can end.
void emitDocstring(StringRef summary, StringRef description, unsigned indent,
                   llvm::raw_ostream &os);

/// `passName` and `pass_name` give `pass_name`; a keyword gains an underscore.
std::string getSetterName(StringRef name);

/// The module of the bindings that has the view classes of a dialect.
std::string getModuleName(const std::string &dialect);

/// The function that starts a builder: `scf.forall.in_parallel` gives
/// `forall_in_parallel`.
std::string getFunctionName(const Op &op);

/// A hook as an expression; nothing unless it only calls helpers.
std::optional<std::string>
translate(const Hook &hook, ArrayRef<CustomSetter::Parameter> parameters = {});

/// The requirements as Python checks them: a mixed list is one, and a missing
/// half of one is not told apart.
std::vector<Requirement> getRequirements(const Op &op);

/// The setter that best meets a requirement.
std::string getRemedy(const Op &op, const Requirement &requirement);

/// Writes the class that type checkers see, whose finishers return a `view`,
/// and the overloads of the op's function. Its definition must follow at once.
void emitTyping(const Op &op, StringRef view, llvm::raw_ostream &os);

} // namespace mlir::builderkit::tblgen::python

#endif // BUILDERKIT_LIB_TABLEGEN_PYTHON_SYNTAX_H

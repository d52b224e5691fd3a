//===- Change.h - A copy of an op with other fields -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_TOOLS_EVERY_OP_CHANGE_H
#define BUILDERKIT_TEST_TOOLS_EVERY_OP_CHANGE_H

#include "Modes.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/MemoryBuffer.h"
#include <map>

namespace mlir::builderkit::test {

/// What a child process has come to. It keeps this up to date in shared memory,
/// so that the parent can tell where it crashed.
enum class Outcome : uint8_t {
  Unchanged,
  Refused,
  Built,
  Excused,
  Wrong,
  InBuilderKit,
  InMLIR
};

Outcome runInChild(function_ref<void(volatile Outcome &)> action);

/// The ops of some files, by name.
struct OpsByKind {
  OpsByKind(MLIRContext &context, ArrayRef<std::string> files);

  std::vector<OwningOpRef<ModuleOp>> modules;
  std::map<StringRef, std::vector<Operation *>> kinds;
};

/// A file whose lines are a glob of op names, a colon, and a reason.
class Excuses {
public:
  explicit Excuses(const Twine &path);
  bool contains(StringRef op) const;

private:
  std::unique_ptr<llvm::MemoryBuffer> file;
  std::vector<llvm::GlobPattern> globs;
};

/// Other contents for some fields of an op. It spoils the IR and leaks, so it
/// is for a child process.
struct Change {
  explicit Change(Operation *source);

  /// A chain that calls the setters of all fields but the `omitted` ones. It
  /// has the inputs that the recipe reads back from the source.
  detail::State &startFresh(Run &run, const llvm::SmallBitVector &omitted);
  /// `bk::from`, with what the setters make of the changed fields.
  detail::State &startCopy();

  const OpTester &tester;
  const detail::OpInfo &info;
  Operation *source;
  IRRewriter rewriter;
  Run before, after;
  /// The fields in which `after` differs from `before`.
  llvm::SmallBitVector changed;
};

} // namespace mlir::builderkit::test

#endif // BUILDERKIT_TEST_TOOLS_EVERY_OP_CHANGE_H

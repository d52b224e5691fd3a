//===- DependencyFile.h - The output of -d ----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_DEPENDENCYFILE_H
#define BUILDERKIT_LIB_TABLEGEN_DEPENDENCYFILE_H

#include <string>

namespace mlir::builderkit::tblgen {

/// Create this before `MlirTblgenMain`, which ends by unregistering the
/// options.
class DependencyFile {
public:
  DependencyFile();

  /// Writes the file that `-d` names once more, with its paths escaped.
  /// TableGen leaves blanks in them as they are, so that a build in such a
  /// folder would never be up to date. Returns false after an error.
  bool escape() const;

private:
  const std::string &path;
  const std::string &output;
};

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_DEPENDENCYFILE_H

//===- Reader.h - From records to the model ---------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_READER_H
#define BUILDERKIT_LIB_TABLEGEN_READER_READER_H

#include "../Model.h"

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace mlir::builderkit::tblgen {

/// Says whether an emitter's language can run a hook.
using HookFilter = bool (*)(const Hook &);

/// Reads the ops of `dialect`, or all if that is empty, with their recipes.
/// Steps whose hooks `canRun` turns down are left out. Bad input is a fatal
/// error at the record's location.
Model readModel(const llvm::RecordKeeper &records, StringRef dialect,
                HookFilter canRun = nullptr);

/// Adds the attributes and types with two or more parameters to `model`: those
/// of `dialect`, or if that is empty, all but MLIR's own. `declaredIn` may name
/// an output of mlir-tblgen, to choose the classes that it declares instead.
void readAttrsAndTypes(const llvm::RecordKeeper &records, StringRef dialect,
                       StringRef declaredIn, Model &model);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_READER_H

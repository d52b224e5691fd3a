//===- AttrOrTypeChains.h - Setters of parameters ---------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TRANSLATE_ATTRORTYPECHAINS_H
#define BUILDERKIT_LIB_TRANSLATE_ATTRORTYPECHAINS_H

#include "Constants.h"

namespace mlir::builderkit::detail {

/// The setters of the shortest chain that gives the attribute or type behind
/// the opaque pointer `source`. Nothing if no chain gives that very one.
std::optional<std::string> spellSetters(MLIRContext *context,
                                        const void *source,
                                        const CatalogAttrOrType &entry,
                                        const OpSyntax &syntax,
                                        Constants &constants);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_TRANSLATE_ATTRORTYPECHAINS_H

//===- BuilderKitIsPrecompiled.h - A mark for linkers -----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Only a target that links BuilderKit::Precompiled has this folder among its
// include folders. That reaches the object libraries of `add_mlir_library`,
// which the library's compile definitions do not.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_PRECOMPILED_BUILDERKITISPRECOMPILED_H
#define BUILDERKIT_DETAIL_PRECOMPILED_BUILDERKITISPRECOMPILED_H

#ifndef BUILDERKIT_PRECOMPILED
#define BUILDERKIT_PRECOMPILED 1
#endif

#endif // BUILDERKIT_DETAIL_PRECOMPILED_BUILDERKITISPRECOMPILED_H

//===- Module.cpp - Registers the checks with clang-tidy ------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks.h"

#include "clang-tidy/ClangTidyModule.h"
#include "llvm/Config/llvm-config.h"
#if LLVM_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

namespace bkt = mlir::builderkit::tidy;

namespace {

class BuilderKitModule : public clang::tidy::ClangTidyModule {
public:
  void
  addCheckFactories(clang::tidy::ClangTidyCheckFactories &factories) override {
    factories.registerCheck<bkt::UseChainCheck>("builderkit-use-chain");
    factories.registerCheck<bkt::NullOperandCheck>("builderkit-null-operand");
    factories.registerCheck<bkt::CreationOrderCheck>(
        "builderkit-creation-order");
  }
};

} // namespace

static clang::tidy::ClangTidyModuleRegistry::Add<BuilderKitModule>
    registration("builderkit-module", "Checks of how MLIR ops are created");

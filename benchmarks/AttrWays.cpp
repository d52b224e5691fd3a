//===- AttrWays.cpp - Ways to make attributes and types -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/LLVMIR/LLVMAttrs.h"
#include "BuilderKit/Dialect/XeGPU/IR/XeGPU.h"
#include "BuilderKit/IR/BuiltinTypes.h"
#include "Ways.h"

using namespace mlir;
using namespace mlir::builderkit::benchmarks;
namespace bk = mlir::builderkit;

/// The first two classes have no verifier, and so no `getChecked` of their own.
static const Ways attrWays[] = {
    {"LLVM::DISubprogramAttr", false,
     [](Fixture &f) {
       auto file = cast<LLVM::DIFileAttr>(f.file);
       LLVM::DISubprogramAttr::get(
           f.b.getContext(), {}, false, {}, {}, file, f.b.getStringAttr("f"),
           {}, file, 3, 4, LLVM::DISubprogramFlags::Optimized, {}, {}, {});
     },
     [](Fixture &f) {
       auto file = cast<LLVM::DIFileAttr>(f.file);
       bk::attr<LLVM::DISubprogramAttr>(f.b)
           .scope(file)
           .name("f")
           .file(file)
           .line(3)
           .scopeLine(4)
           .subprogramFlags(LLVM::DISubprogramFlags::Optimized)
           .build();
     },
     nullptr},
    {"LLVM::LoopAnnotationAttr", false,
     [](Fixture &f) {
       LLVM::LoopAnnotationAttr::get(
           f.b.getContext(), {}, {}, {}, cast<LLVM::LoopUnrollAttr>(f.unroll),
           {}, {}, {}, {}, {}, {}, f.b.getBoolAttr(true), {}, {}, {}, {});
     },
     [](Fixture &f) {
       bk::attr<LLVM::LoopAnnotationAttr>(f.b)
           .unroll(cast<LLVM::LoopUnrollAttr>(f.unroll))
           .mustProgress(true)
           .build();
     },
     nullptr},
    {"MemRefType", false,
     [](Fixture &f) {
       MemRefType::getChecked([&] { return emitError(f.loc); }, {4, 8}, f.f32);
     },
     [](Fixture &f) {
       bk::type<MemRefType>(f.b).shape({4, 8}).elementType(f.f32).build();
     },
     nullptr},
    {"VectorType", false,
     [](Fixture &f) {
       VectorType::getChecked([&] { return emitError(f.loc); }, {4, 8}, f.f32);
     },
     [](Fixture &f) {
       bk::type<VectorType>(f.b).shape({4, 8}).elementType(f.f32).build();
     },
     nullptr},
    {"xegpu::LayoutAttr", false,
     [](Fixture &f) {
       DenseI32ArrayAttr none;
       xegpu::LayoutAttr::getChecked(
           function_ref<InFlightDiagnostic()>([&] { return emitError(f.loc); }),
           f.b.getContext(), f.b.getDenseI32ArrayAttr({2, 4}),
           f.b.getDenseI32ArrayAttr({16, 16}), none,
           f.b.getDenseI32ArrayAttr({1, 16}), f.b.getDenseI32ArrayAttr({1, 1}),
           none);
     },
     [](Fixture &f) {
       bk::attr<xegpu::LayoutAttr>(f.b)
           .sgLayout({2, 4})
           .sgData({16, 16})
           .laneLayout({1, 16})
           .laneData({1, 1})
           .build();
     },
     nullptr},
};

ArrayRef<Ways> bk::benchmarks::prepareAttrWays(Fixture &f) {
  f.b.getContext()->loadDialect<xegpu::XeGPUDialect>();
  f.file = bk::attr<LLVM::DIFileAttr>(f.b).name("a.c").directory("/").build();
  f.unroll = bk::attr<LLVM::LoopUnrollAttr>(f.b).count(4).build();
  return attrWays;
}

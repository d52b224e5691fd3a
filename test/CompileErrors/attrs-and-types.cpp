//===- attrs-and-types.cpp - Errors of bk::attr and bk::type --------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: %if gxx %{ %check-errors %s -- %gxx %}
// RUN: %if clangxx %{ %check-errors %s -- %clangxx %}
// RUN: %if clangd %{ %check-errors --editor %s -- %clangd %}
// REQUIRES: gxx || clangxx

#include "BuilderKit/Dialect/LLVMIR/LLVMAttrs.h"
#include "BuilderKit/IR/BuiltinAttributes.h"
#include "BuilderKit/IR/BuiltinOps.h"
#include "BuilderKit/IR/BuiltinTypes.h"

using namespace mlir;
namespace bk = mlir::builderkit;

extern OpBuilder b;
extern Location loc;
extern Type f32;
extern Attribute general;
extern ShapedType shaped;
extern DenseStringElementsAttr strings;
extern ModuleOp module;

void mistakes() {
  // ERROR: builtin.memref: required parameter 'elementType' is not set; call .elementType(Type)
  bk::type<MemRefType>(b).shape({4}).build();
  // ERROR: llvm.di_file: required parameter 'directory' is not set; call .directory(StringRef)
  (void)bk::attr<LLVM::DIFileAttr>(b).name("a.c").tryBuild(loc);
  // ERROR: builtin.vector: required parameter 'shape' is set twice
  bk::type<VectorType>(b).shape({4}).shape({8}).elementType(f32).build();

  // ERROR: builtin.integer: parameter 'width': it takes unsigned; bools, integers, floats and enums do not mix
  bk::type<IntegerType>(b).width(true).build();
  // ERROR: builtin.tensor: parameter 'shape': it takes ArrayRef<int64_t>
  bk::type<RankedTensorType>(b).shape({4, 0.5}).elementType(f32).build();
  // ERROR: llvm.di_lexical_block: parameter 'scope': it takes DIScopeAttr; cast<> one of a more general class
  bk::attr<LLVM::DILexicalBlockAttr>(b).scope(general).build();
  // ERROR: llvm.loop_annotation: parameter 'mustProgress': it takes bool or BoolAttr
  bk::attr<LLVM::LoopAnnotationAttr>(b).mustProgress(1).build();
  // ERROR: the argument is an unfinished chain for an attribute or a type; add .build()
  bk::attr<LLVM::LoopAnnotationAttr>(b)
      .unroll(bk::attr<LLVM::LoopUnrollAttr>(b).count(4))
      .build();

  // ERROR: an attribute or a type has no location; call tryBuild(loc) or tryBuild(emitError)
  (void)bk::type<IntegerType>(b).width(4).tryBuild();
  // COMPILER-ERROR: this is a type; use bk::type
  bk::attr<IntegerType>(b).width(4).build();
  // COMPILER-ERROR: this is no type; use bk::attr
  bk::type<StringAttr>(b).value("a").build();
  // COMPILER-ERROR: builtin.dense_string_elements: ODS generates no accessors for it, so bk::from cannot read it
  bk::from(strings).build();
  // COMPILER-ERROR: Only an ODS class with two or more parameters has a builder
  bk::type<ComplexType>(b).elementType(f32).build();
  // COMPILER-ERROR: cast<> an attribute or a type to its own class
  bk::from(shaped).shape({4}).build();
  // COMPILER-ERROR: For an op, call bk::from(builder, op)
  bk::from(module).build();
}

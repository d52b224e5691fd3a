//===- attrs-and-types.cpp - Attributes and types -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders attrs-and-types.cpp | FileCheck %s --check-prefix=CPP

#include "BuilderKit/Dialect/LLVMIR/LLVMAttrs.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMTypes.h"
#include "BuilderKit/Dialect/SparseTensor/IR/SparseTensor.h"
#include "BuilderKit/IR/BuiltinAttributes.h"
#include "BuilderKit/IR/BuiltinTypes.h"
#include "BuilderKit/IR/Location.h"
#include "Support/Cases.h"
#include "llvm/BinaryFormat/Dwarf.h"

using namespace mlir;

// CPP-LABEL: case shapedTypes{{$}}
// CPP-NEXT: memref<4x8xf32, 3 : i32>
// CPP-NEXT: memref<32xf32, 3 : i32>
// CPP-NEXT: memref<4x8xf32>
// CPP-NEXT: memref<4x8xf32, affine_map<(d0, d1) -> (d1, d0)>, 3 : i32>
// CPP-NEXT: memref<2x2xf32, strided<[8, 1]>>
// CPP-NEXT: error: builtin.memref: {{.*}}strides
// CPP-NEXT: vector<2x3x4xf32>
// CPP-NEXT: vector<[8]xf32>
// CPP-NEXT: error: builtin.vector: number of dims must match
// CPP-NEXT: tensor<?x4xi8, "hot">
// CPP-NEXT: memref<*xf32>
CASE(shapedTypes, "") {
  auto buffer = bk::type<MemRefType>(b)
                    .memorySpace(b.getI32IntegerAttr(3))
                    .shape({4, 8})
                    .elementType(type("f32"))
                    .build();
  llvm::outs() << buffer << "\n";
  show(bk::from(buffer).shape({32}));
  show(bk::from(buffer).memorySpace(nullptr));
  show(bk::from(buffer).layout(map("(i, j) -> (j, i)")));
  auto strided = type<MemRefType>("memref<4x8xf32, strided<[8, 1]>>");
  show(bk::from(strided).shape(std::vector<int>{2, 2}));
  show(bk::from(strided).shape({32}));
  show(bk::from(type<VectorType>("vector<4xf32>")).shape({2, 3, 4}));
  show(bk::from(type<VectorType>("vector<[4]xf32>")).shape(8));
  show(bk::from(type<VectorType>("vector<[4]xf32>")).shape({2, 2}));
  show(bk::type<RankedTensorType>(context)
           .shape({ShapedType::kDynamic, 4U})
           .elementType(b.getI8Type())
           .encoding("hot"));
  show(bk::type<UnrankedMemRefType>(b).elementType(type("f32")));
}

// CPP-LABEL: case otherTypes{{$}}
// CPP-NEXT: (i32, f32) -> ()
// CPP-NEXT: (tuple<i32, f32>) -> ()
// CPP-NEXT: ui7
// CPP-NEXT: !llvm.func<i32 (i32, f32)>
CASE(otherTypes, "i32, f32") {
  TypeRange types = b.getInsertionBlock()->getArgumentTypes();
  show(bk::type<FunctionType>(b).inputs(types).results({}));
  show(bk::type<FunctionType>(b).inputs(b.getTupleType(types)).results({}));
  show(bk::type<IntegerType>(b).width(7).signedness(IntegerType::Unsigned));
  show(bk::type<LLVM::LLVMFunctionType>(b).returnType(types[0]).params(types));
}

// CPP-LABEL: case plainParameters{{$}}
// CPP-NEXT: #llvm.di_lexical_block<scope = #llvm.di_file<"a.c" in "/src">, line = 3, column = 7>
// CPP-NEXT: #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
// CPP-NEXT: #llvm.loop_annotation<unroll = <count = 4 : i32>, mustProgress = true>
// CPP-NEXT: @outer::@inner
// CPP-NEXT: loc("name")
CASE(plainParameters, "") {
  auto file = bk::attr<LLVM::DIFileAttr>(b)
                  .directory("/src")
                  .name(Twine("a") + ".c")
                  .build();
  show(bk::attr<LLVM::DILexicalBlockAttr>(context).scope(file).line(3).column(
      7));
  show(bk::attr<LLVM::DIBasicTypeAttr>(b)
           .tag(llvm::dwarf::DW_TAG_base_type)
           .name("int")
           .sizeInBits(32)
           .encoding(llvm::dwarf::DW_ATE_signed));
  show(bk::attr<LLVM::LoopAnnotationAttr>(b).mustProgress(true).unroll(
      bk::attr<LLVM::LoopUnrollAttr>(b).count(4).build()));
  show(bk::attr<SymbolRefAttr>(b).rootReference("outer").nestedReferences(
      "inner"));
  show(bk::attr<NameLoc>(b).name("name"));
}

// A chain owns its lists and strings.
// CPP-LABEL: case keptParameters{{$}}
// CPP-NEXT: tensor<5x6xf32>
// CPP-NEXT: "xxxxxxxxxxxxxxxxxxxxxxxx"
CASE(keptParameters, "") {
  auto tensor = bk::type<RankedTensorType>(b).shape(std::vector<int64_t>{5, 6});
  auto text = bk::attr<StringAttr>(b).value(std::string(24, 'x'));
  std::vector<int64_t> otherSizes{7, 7};
  [[maybe_unused]] std::string otherText(24, 'y');
  show(std::move(tensor).elementType(type("f32")));
  show(std::move(text));
}

// CPP-LABEL: case encodingIsThatOfTheParser{{$}}
// CPP-NEXT: 1 1
CASE(encodingIsThatOfTheParser, "") {
  using sparse_tensor::LevelFormat;
  auto rows = bk::attr<sparse_tensor::SparseTensorEncodingAttr>(b)
                  .lvlTypes({LevelFormat::Dense, LevelFormat::Compressed})
                  .build();
  llvm::outs() << (rows == attr("#sparse_tensor.encoding<{map = (i, j) -> "
                                "(i : dense, j : compressed)}>"))
               << " "
               << (bk::from(rows).dimToLvl(map("(i, j) -> (j, i)")).build() ==
                   attr("#sparse_tensor.encoding<{map = (i, j) -> "
                        "(j : dense, i : compressed)}>"))
               << "\n";
}

// CPP-LABEL: case badParameters{{$}}
// CPP-NEXT: error: builtin.vector: vector types must have positive constant sizes
// CPP-NEXT: error: builtin.vector: parameter 'elementType': it is required, but is null
// CPP-NEXT: error: builtin.function: parameter 'inputs': element 1 is null
// CPP-NEXT: error: builtin.integer: parameter 'width': -1 does not fit in its 32-bit type
// CPP-NEXT: error: builtin.integer: a value of type i1 must have one bit
// CPP-NEXT: error: builtin.dense_string_elements: it needs a static shape, and one string or one for each element
// CPP-NEXT: error: llvm.di_file: parameter 'name': it is required, but is null
// CPP-NEXT: error: llvm.loop_unroll: parameter 'count': 4294967296 does not fit in 32 bits
// CPP-NEXT: #llvm.loop_unroll<count = 2 : i32>
CASE(badParameters, "") {
  show(bk::type<VectorType>(b).shape({-3}).elementType(type("f32")));
  show(bk::type<VectorType>(b).shape({3}).elementType(Type()));
  show(bk::type<FunctionType>(b).inputs({type("f32"), Type()}).results({}));
  show(bk::type<IntegerType>(b).width(-1));
  show(bk::attr<IntegerAttr>(b).type(b.getI1Type()).value(APInt(32, 2)));
  show(bk::attr<DenseStringElementsAttr>(b)
           .type(type<ShapedType>("tensor<3x!llvm.ptr>"))
           .value({"a", "b"}));
  show(bk::attr<LLVM::DIFileAttr>(b).name(StringAttr()).directory(""));
  show(bk::attr<LLVM::LoopUnrollAttr>(b).count(1LL << 32));
  show(bk::attr<LLVM::LoopUnrollAttr>(b).count(1LL << 32).count(2));
}

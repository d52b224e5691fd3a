//===- Ways.cpp - Three ways to create each op ----------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ways.h"

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/SparseTensor/IR/SparseTensor.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Transform/IR/TransformOps.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"

using namespace mlir;
using namespace mlir::builderkit::benchmarks;
namespace bk = mlir::builderkit;

static MLIRContext *load(MLIRContext &context) {
  context.loadDialect<arith::ArithDialect, cf::ControlFlowDialect,
                      gpu::GPUDialect, LLVM::LLVMDialect, linalg::LinalgDialect,
                      memref::MemRefDialect, scf::SCFDialect,
                      sparse_tensor::SparseTensorDialect, tensor::TensorDialect,
                      transform::TransformDialect, vector::VectorDialect>();
  return &context;
}

Fixture::Fixture(MLIRContext &context)
    : b(load(context)), loc(b.getUnknownLoc()), i32(b.getI32Type()),
      i64(b.getI64Type()), f32(b.getF32Type()), index(b.getIndexType()),
      pointer(LLVM::LLVMPointerType::get(&context)),
      array(LLVM::LLVMArrayType::get(f32, 4)), lanes(VectorType::get({4}, f32)),
      handle(transform::AnyOpType::get(&context)),
      signature(b.getFunctionType({f32}, {})),
      llvmSignature(LLVM::LLVMFunctionType::get(i32, {i32})),
      minorIdentity(AffineMap::getMinorIdentityMap(2, 1, &context)),
      maps(2, b.getMultiDimIdentityMap(2)),
      callee(FlatSymbolRefAttr::get(&context, "f")) {
  auto add = [&](Type type) { return arguments.addArgument(type, loc); };
  flag = add(b.getI1Type());
  x = add(i32);
  y = add(i32);
  i = add(index);
  j = add(index);
  zero = add(f32);
  tensor = add(RankedTensorType::get({8, 8}, f32));
  buffer = add(MemRefType::get({8, 8}, f32));
  address = add(pointer);
  root = add(handle);
  clear();
}

void Fixture::clear() {
  block.clear();
  b.setInsertionPointToEnd(&block);
}

/// Creates an op from a state that `fill` gives its properties and the rest.
template <class Op, class Fill>
static Operation *byHand(Fixture &f, std::initializer_list<Value> operands,
                         std::initializer_list<Type> types, Fill fill) {
  OperationState state(f.loc, *RegisteredOperationName::lookup(
                                  TypeID::get<Op>(), f.b.getContext()));
  state.operands.append(operands);
  state.types.append(types);
  typename Op::Properties properties{};
  fill(properties, state);
  if constexpr (!std::is_empty_v<typename Op::Properties>)
    state.useProperties(properties);
  return f.b.create(state);
}

template <class Op>
static Operation *byHand(Fixture &f, std::initializer_list<Value> operands,
                         std::initializer_list<Type> types) {
  return byHand<Op>(f, operands, types, [](auto &, auto &) {});
}

/// Gives `op` a block that ends by yielding its last argument, if `Yields`.
template <class Terminator, bool Yields = true>
static void fillByHand(Fixture &f, Operation *op,
                       std::initializer_list<Type> types) {
  OpBuilder::InsertionGuard guard(f.b);
  Block *block = f.b.createBlock(&op->getRegion(0));
  for (Type type : types)
    block->addArgument(type, f.loc);
  if (Yields)
    byHand<Terminator>(f, {block->getArguments().back()}, {});
  else
    byHand<Terminator>(f, {}, {});
}

static constexpr auto addRegion = [](auto &, OperationState &state) {
  state.addRegion();
};
static constexpr auto parallel = utils::IteratorType::parallel;

static void createLoop(Fixture &f) {
  scf::ForOp::create(f.b, f.loc, f.i, f.j, f.i, ValueRange{f.x},
                     [](OpBuilder &b, Location loc, Value, ValueRange carried) {
                       scf::YieldOp::create(b, loc, carried);
                     });
}

static void chainLoop(Fixture &f) {
  bk::op<scf::ForOp>(f.b, f.loc)
      .lowerBound(f.i)
      .upperBound(f.j)
      .step(f.i)
      .initArgs({f.x})
      .region(
          [](OpBuilder &, Location, Value, Value carried) { return carried; })
      .build();
}

static void fillLoop(Fixture &f) {
  fillByHand<scf::YieldOp>(
      f, byHand<scf::ForOp>(f, {f.i, f.j, f.i, f.x}, {f.i32}, addRegion),
      {f.index, f.i32});
}

/// Runs `Create` under a rewriter's listener that does nothing.
template <Ways::Create Create>
static void listening(Fixture &f) {
  RewriterBase::Listener listener;
  f.b.setListener(&listener);
  Create(f);
  f.b.setListener(nullptr);
}

static const Ways allWays[] = {
    {"arith.addi", false,
     [](Fixture &f) { arith::AddIOp::create(f.b, f.loc, f.x, f.y); },
     [](Fixture &f) {
       bk::op<arith::AddIOp>(f.b, f.loc).lhs(f.x).rhs(f.y).build();
     },
     [](Fixture &f) { byHand<arith::AddIOp>(f, {f.x, f.y}, {f.i32}); }},
    {"arith.cmpi", false,
     [](Fixture &f) {
       arith::CmpIOp::create(f.b, f.loc, arith::CmpIPredicate::slt, f.x, f.y);
     },
     [](Fixture &f) {
       bk::op<arith::CmpIOp>(f.b, f.loc)
           .predicate(arith::CmpIPredicate::slt)
           .lhs(f.x)
           .rhs(f.y)
           .build();
     },
     [](Fixture &f) {
       byHand<arith::CmpIOp>(f, {f.x, f.y}, {f.flag.getType()},
                             [&](auto &p, auto &) {
                               p.predicate = arith::CmpIPredicateAttr::get(
                                   f.b.getContext(), arith::CmpIPredicate::slt);
                             });
     }},
    {"arith.constant", false,
     [](Fixture &f) { arith::ConstantIndexOp::create(f.b, f.loc, 3); },
     [](Fixture &f) { bk::op<arith::ConstantOp>(f.b, f.loc).index(3).build(); },
     [](Fixture &f) {
       byHand<arith::ConstantOp>(f, {}, {f.index}, [&](auto &p, auto &) {
         p.value = f.b.getIndexAttr(3);
       });
     }},
    {"arith.index_cast", false,
     [](Fixture &f) { arith::IndexCastOp::create(f.b, f.loc, f.i64, f.i); },
     [](Fixture &f) {
       bk::op<arith::IndexCastOp>(f.b, f.loc).in(f.i).out(f.i64).build();
     },
     [](Fixture &f) { byHand<arith::IndexCastOp>(f, {f.i}, {f.i64}); }},
    {"arith.select", false,
     [](Fixture &f) { arith::SelectOp::create(f.b, f.loc, f.flag, f.x, f.y); },
     [](Fixture &f) {
       bk::op<arith::SelectOp>(f.b, f.loc)
           .condition(f.flag)
           .trueValue(f.x)
           .falseValue(f.y)
           .build();
     },
     [](Fixture &f) {
       byHand<arith::SelectOp>(f, {f.flag, f.x, f.y}, {f.i32});
     }},
    {"cf.br", false,
     [](Fixture &f) {
       cf::BranchOp::create(f.b, f.loc, &f.target, ValueRange{f.x});
     },
     [](Fixture &f) {
       bk::op<cf::BranchOp>(f.b, f.loc)
           .dest(&f.target)
           .destOperands({f.x})
           .build();
     },
     [](Fixture &f) {
       byHand<cf::BranchOp>(f, {f.x}, {}, [&](auto &, OperationState &state) {
         state.addSuccessors(&f.target);
       });
     }},
    {"llvm.call", false,
     [](Fixture &f) {
       LLVM::CallOp::create(f.b, f.loc, TypeRange(f.i32), f.callee,
                            ValueRange{f.x});
     },
     [](Fixture &f) {
       bk::op<LLVM::CallOp>(f.b, f.loc)
           .result(f.i32)
           .callee(f.callee)
           .calleeOperands({f.x})
           .build();
     },
     [](Fixture &f) {
       byHand<LLVM::CallOp>(f, {f.x}, {f.i32}, [&](auto &p, auto &) {
         p.callee = f.callee;
         p.op_bundle_sizes = f.b.getDenseI32ArrayAttr({});
         p.operandSegmentSizes = {1, 0};
       });
     }},
    {"llvm.getelementptr", false,
     [](Fixture &f) {
       LLVM::GEPOp::create(f.b, f.loc, f.pointer, f.array, f.address,
                           ArrayRef<LLVM::GEPArg>{0, f.x});
     },
     [](Fixture &f) {
       bk::op<LLVM::GEPOp>(f.b, f.loc)
           .res(f.pointer)
           .elemType(f.array)
           .base(f.address)
           .mixedIndices({0, f.x})
           .build();
     },
     [](Fixture &f) {
       byHand<LLVM::GEPOp>(
           f, {f.address, f.x}, {f.pointer}, [&](auto &p, auto &) {
             p.elem_type = TypeAttr::get(f.array);
             p.rawConstantIndices =
                 f.b.getDenseI32ArrayAttr({0, LLVM::GEPOp::kDynamicIndex});
           });
     }},
    {"memref.load", false,
     [](Fixture &f) {
       memref::LoadOp::create(f.b, f.loc, f.buffer, ValueRange{f.i, f.j});
     },
     [](Fixture &f) {
       bk::op<memref::LoadOp>(f.b, f.loc)
           .memref(f.buffer)
           .indices({f.i, f.j})
           .build();
     },
     [](Fixture &f) {
       byHand<memref::LoadOp>(f, {f.buffer, f.i, f.j}, {f.f32});
     }},
    {"tensor.empty", false,
     [](Fixture &f) {
       tensor::EmptyOp::create(f.b, f.loc,
                               ArrayRef<int64_t>{4, ShapedType::kDynamic},
                               f.f32, ValueRange{f.i});
     },
     [](Fixture &f) {
       bk::op<tensor::EmptyOp>(f.b, f.loc)
           .mixedSizes({4, f.i})
           .elementType(f.f32)
           .build();
     },
     [](Fixture &f) {
       byHand<tensor::EmptyOp>(
           f, {f.i}, {RankedTensorType::get({4, ShapedType::kDynamic}, f.f32)});
     }},
    {"tensor.extract", false,
     [](Fixture &f) {
       tensor::ExtractOp::create(f.b, f.loc, f.tensor, ValueRange{f.i, f.j});
     },
     [](Fixture &f) {
       bk::op<tensor::ExtractOp>(f.b, f.loc)
           .tensor(f.tensor)
           .indices({f.i, f.j})
           .build();
     },
     [](Fixture &f) {
       byHand<tensor::ExtractOp>(f, {f.tensor, f.i, f.j}, {f.f32});
     }},
    {"transform.apply_registered_pass", false,
     [](Fixture &f) {
       transform::ApplyRegisteredPassOp::create(
           f.b, f.loc, f.handle, f.root, "cse", DictionaryAttr(), ValueRange());
     },
     [](Fixture &f) {
       bk::op<transform::ApplyRegisteredPassOp>(f.b, f.loc)
           .result(f.handle)
           .target(f.root)
           .passName("cse")
           .build();
     },
     [](Fixture &f) {
       byHand<transform::ApplyRegisteredPassOp>(
           f, {f.root}, {f.handle},
           [&](auto &p, auto &) { p.pass_name = f.b.getStringAttr("cse"); });
     }},
    {"vector.transfer_read", false,
     [](Fixture &f) {
       vector::TransferReadOp::create(
           f.b, f.loc, f.lanes, f.buffer, ValueRange{f.i, f.j}, f.minorIdentity,
           f.zero, Value(), f.b.getBoolArrayAttr({false}));
     },
     [](Fixture &f) {
       bk::op<vector::TransferReadOp>(f.b, f.loc)
           .vector(f.lanes)
           .base(f.buffer)
           .indices({f.i, f.j})
           .padding(f.zero)
           .permutationMap(f.minorIdentity)
           .build();
     },
     [](Fixture &f) {
       byHand<vector::TransferReadOp>(
           f, {f.buffer, f.i, f.j, f.zero}, {f.lanes}, [&](auto &p, auto &) {
             p.permutation_map = AffineMapAttr::get(f.minorIdentity);
             p.in_bounds = f.b.getBoolArrayAttr({false});
             p.operandSegmentSizes = {1, 2, 1, 0};
           });
     }},
    {"gpu.func", true,
     [](Fixture &f) {
       auto op = gpu::GPUFuncOp::create(f.b, f.loc, "kernel",
                                        cast<FunctionType>(f.signature));
       OpBuilder::InsertionGuard guard(f.b);
       f.b.setInsertionPointToEnd(&op.front());
       gpu::ReturnOp::create(f.b, f.loc);
     },
     [](Fixture &f) {
       bk::op<gpu::GPUFuncOp>(f.b, f.loc)
           .symName("kernel")
           .functionType(f.signature)
           .body([] {})
           .build();
     },
     [](Fixture &f) {
       Operation *op = byHand<gpu::GPUFuncOp>(
           f, {}, {}, [&](auto &p, OperationState &state) {
             p.function_type = TypeAttr::get(f.signature);
             state.addAttribute("sym_name", f.b.getStringAttr("kernel"));
             state.addAttribute("workgroup_attributions",
                                f.b.getI64IntegerAttr(0));
             state.addRegion();
           });
       fillByHand<gpu::ReturnOp, false>(f, op, {f.f32});
     }},
    {"linalg.generic", true,
     [](Fixture &f) {
       linalg::GenericOp::create(
           f.b, f.loc, TypeRange(f.tensor.getType()), ValueRange{f.tensor},
           ValueRange{f.tensor}, f.maps,
           ArrayRef<utils::IteratorType>{parallel, parallel},
           [](OpBuilder &b, Location loc, ValueRange args) {
             linalg::YieldOp::create(b, loc, args[1]);
           });
     },
     [](Fixture &f) {
       bk::op<linalg::GenericOp>(f.b, f.loc)
           .inputs(f.tensor)
           .outputs(f.tensor)
           .indexingMaps(f.maps)
           .iteratorTypes({parallel, parallel})
           .region([](OpBuilder &, Location, Value, Value out) { return out; })
           .build();
     },
     [](Fixture &f) {
       Operation *op = byHand<linalg::GenericOp>(
           f, {f.tensor, f.tensor}, {f.tensor.getType()},
           [&](auto &p, OperationState &state) {
             p.indexing_maps = f.b.getAffineMapArrayAttr(f.maps);
             Attribute kind =
                 linalg::IteratorTypeAttr::get(f.b.getContext(), parallel);
             p.iterator_types = f.b.getArrayAttr({kind, kind});
             p.operandSegmentSizes = {1, 1};
             state.addRegion();
           });
       fillByHand<linalg::YieldOp>(f, op, {f.f32, f.f32});
     }},
    {"llvm.func", true,
     [](Fixture &f) {
       LLVM::LLVMFuncOp::create(f.b, f.loc, "f", f.llvmSignature);
     },
     [](Fixture &f) {
       bk::op<LLVM::LLVMFuncOp>(f.b, f.loc)
           .symName("f")
           .functionType(f.llvmSignature)
           .body(bk::noBlocks)
           .build();
     },
     [](Fixture &f) {
       byHand<LLVM::LLVMFuncOp>(f, {}, {}, [&](auto &p, OperationState &state) {
         p.sym_name = f.b.getStringAttr("f");
         p.function_type = TypeAttr::get(f.llvmSignature);
         state.addRegion();
       });
     }},
    {"scf.for", true, createLoop, chainLoop, fillLoop},
    {"scf.for+listener", true, listening<createLoop>, listening<chainLoop>,
     listening<fillLoop>},
    {"sparse_tensor.foreach", true,
     [](Fixture &f) {
       sparse_tensor::ForeachOp::create(
           f.b, f.loc, f.tensor, ValueRange{f.x},
           [](OpBuilder &b, Location loc, ValueRange, Value,
              ValueRange carried) {
             sparse_tensor::YieldOp::create(b, loc, carried);
           });
     },
     [](Fixture &f) {
       bk::op<sparse_tensor::ForeachOp>(f.b, f.loc)
           .tensor(f.tensor)
           .initArgs({f.x})
           .region([](OpBuilder &, Location, ValueRange args) {
             return args.back();
           })
           .build();
     },
     [](Fixture &f) {
       fillByHand<sparse_tensor::YieldOp>(
           f,
           byHand<sparse_tensor::ForeachOp>(f, {f.tensor, f.x}, {f.i32},
                                            addRegion),
           {f.index, f.index, f.f32, f.i32});
     }},
};

ArrayRef<Ways> bk::benchmarks::getAllWays() { return allWays; }

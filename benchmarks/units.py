# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes source files that create the same ops natively or through chains."""

from collections.abc import Iterable

HEADERS = [
    "Dialect/Arith/IR/Arith.h",
    "Dialect/ControlFlow/IR/ControlFlowOps.h",
    "Dialect/Math/IR/Math.h",
    "Dialect/MemRef/IR/MemRef.h",
    "Dialect/SCF/IR/SCF.h",
    "Dialect/Tensor/IR/Tensor.h",
]

# The class, the arguments of `create`, and the setters.
Call = tuple[str, str, str]


def _each(dialect: str, names: str, arguments: str, setters: str) -> list[Call]:
    return [(f"{dialect}::{name}Op", arguments, setters) for name in names.split()]


CALLS: list[Call] = [
    *_each(
        "arith",
        "AddI SubI MulI DivSI RemSI AndI OrI XOrI ShLI MaxSI",
        "x, y",
        ".lhs(x).rhs(y)",
    ),
    *_each("arith", "AddF SubF MulF DivF MaximumF MinimumF", "x, y", ".lhs(x).rhs(y)"),
    *_each(
        "arith", "IndexCast ExtSI ExtUI SIToFP FPToSI Bitcast", "t, x", ".in(x).out(t)"
    ),
    *_each("math", "AbsF Ceil Cos Exp Floor Log Sin Sqrt Tanh", "x", ".operand(x)"),
    ("math::FmaOp", "x, y, x", ".a(x).b(y).c(x)"),
    (
        "arith::CmpIOp",
        "arith::CmpIPredicate::slt, x, y",
        ".predicate(arith::CmpIPredicate::slt).lhs(x).rhs(y)",
    ),
    (
        "arith::CmpFOp",
        "arith::CmpFPredicate::OLT, x, y",
        ".predicate(arith::CmpFPredicate::OLT).lhs(x).rhs(y)",
    ),
    ("arith::ConstantOp", "b.getIndexAttr(3)", ".index(3)"),
    ("arith::SelectOp", "x, y, x", ".condition(x).trueValue(y).falseValue(x)"),
    ("cf::AssertOp", 'x, "no"', '.arg(x).msg("no")'),
    ("cf::BranchOp", "block, ValueRange{x}", ".dest(block).destOperands({x})"),
    ("memref::CastOp", "t, x", ".dest(t).source(x)"),
    ("memref::CopyOp", "x, y", ".source(x).target(y)"),
    ("memref::DeallocOp", "x", ".memref(x)"),
    ("memref::DimOp", "x, y", ".source(x).index(y)"),
    ("memref::LoadOp", "x, ValueRange{y, y}", ".memref(x).indices({y, y})"),
    ("memref::StoreOp", "y, x, ValueRange{y}", ".value(y).memref(x).indices({y})"),
    (
        "scf::ForOp",
        "x, y, x",
        ".lowerBound(x).upperBound(y).step(x).region(bk::entryBlock)",
    ),
    ("scf::YieldOp", "ValueRange{x}", ".results({x})"),
    ("tensor::CastOp", "t, x", ".dest(t).source(x)"),
    (
        "tensor::EmptyOp",
        "ArrayRef<int64_t>{4, 8}, t",
        ".mixedSizes({4, 8}).elementType(t)",
    ),
    ("tensor::ExtractOp", "x, ValueRange{y, y}", ".tensor(x).indices({y, y})"),
    ("tensor::InsertOp", "y, x, ValueRange{y}", ".scalar(y).dest(x).indices({y})"),
]


def include(way: str, headers: Iterable[str]) -> str:
    """`way` is "native", "chain" or "precompiled"."""
    folder = "mlir" if way == "native" else "BuilderKit"
    text = "#define BUILDERKIT_PRECOMPILED\n" if way == "precompiled" else ""
    return text + "".join(f'#include "{folder}/{header}"\n' for header in headers)


def unit(way: str, repeats: int) -> str:
    """Each op is created `repeats` times, in functions of ten calls."""
    calls = [
        f"  bk::op<{op}>(b, loc){setters}.build();\n"
        if way != "native"
        else f"  {op}::create(b, loc, {arguments});\n"
        for op, arguments, setters in CALLS * repeats
    ]
    text = include(way, HEADERS) + "using namespace mlir;\n"
    if way != "native":
        text += "namespace bk = mlir::builderkit;\n"
    for start in range(0, len(calls), 10):
        # The first call differs, so that no compiler merges two functions.
        text += (
            f"void f{start}(OpBuilder &b, Location loc, Value x, Value y, Type t, Block *block) {{\n"
            f"  b.getIndexAttr({start});\n{''.join(calls[start : start + 10])}}}\n"
        )
    return text

# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""For type checkers, which must report the lines marked `error:` and no other."""

from typing import Literal

import builderkit as bk
from builderkit._bindings import ir
from builderkit.dialects import arith, func, linalg, llvm, scf, tensor


def right(x: ir.Value, y: ir.Value, type_: ir.Type, is_fast: bool) -> ir.OpView:
    arith.addi().rhs(y).lhs(x).build()
    chain = arith.addf().lhs(x).rhs(y)
    if is_fast:
        chain = chain.fastmath(["nnan", "ninf"]).fastmath(None)
    total = chain.discardable_attr("test.mark", ir.UnitAttr.get()).try_build()
    arith.cmpi().all_operands([x, y]).rhs(total).predicate("slt").build()
    arith.constant().index(3).build()
    tensor.empty().result(type_).build()
    tensor.empty().element_type(type_).mixed_sizes([4, x]).build()
    llvm.getelementptr().res(type_).base(x).elem_type(type_).mixed_indices(
        [0, y]
    ).inbounds().build()
    func.func().sym_name("f").function_type(type_).body(bk.no_blocks).build()
    scf.yield_().build()
    return (
        scf.for_().lower_bound(x).upper_bound(y).step(x).region(bk.entry_block).build()
    )


def start_sum(x: ir.Value) -> arith.addi_builder[Literal["lhs"]]:
    return arith.addi().lhs(x)


def comfortable(x: ir.Value, type_: ir.Type) -> object:
    start_sum(x).rhs(x).build()
    arith.constant().floating(type_, 0).build()
    linalg.generic().iterator_types(["parallel"] * 2)
    loop = scf.for_().lower_bound(0).upper_bound(x).step(1).region(bk.entry_block)
    return loop.build().induction_variable


def with_keywords(x: ir.Value, type_: ir.Type) -> None:
    arith.addf(lhs=x, rhs=x, fastmath="nnan").build()
    arith.addf(rhs=x).lhs(x).build()
    tensor.empty(element_type=type_, mixed_sizes=[4, x]).build()
    scf.for_(lower_bound=0, upper_bound=x, step=1, region=lambda: None).build()
    arith.constant(index=1).discardable_attr("test.sizes", [[1], [2, 3]]).build()
    arith.addf(lhs=x).build()  # error: MissingField.*'rhs'
    arith.addf(lhs=x, rhs=type_)  # error: overload|Type
    arith.addf(left=x)  # error: overload|left


def wrong(x: ir.Value, type_: ir.Type) -> None:
    arith.addi().lhs(x).build()  # error: MissingField.*'rhs'
    arith.addi().rhs(x).try_build()  # error: MissingField.*'lhs'
    arith.addi().lhs(x).lhs(x)  # error: RepeatedField.*'lhs'
    tensor.empty().element_type(type_).build()  # error: MissingField.*'result'
    llvm.getelementptr().res(type_).base(x).elem_type(type_).build()  # fmt: skip  # error: MissingField.*'mixed_indices'
    arith.constant().index(3).index(4)  # error: RepeatedField.*'value'
    arith.addi().lhs(type_)  # error: Type
    arith.cmpi().predicate("less")  # error: less
    arith.addi().left(x)  # error: left

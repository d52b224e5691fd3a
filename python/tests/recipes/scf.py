# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/scf.cpp."""

import builderkit as bk
from builderkit.dialects import scf
from cases import case, give, give_argument, nothing


@case("index, index, index")
def empty_loop(*args):
    scf.for_().lower_bound(args[0]).upper_bound(args[1]).step(args[2]).region(
        bk.entry_block
    ).build()


@case("index, index, index, f32")
def loop_with_carried_value(*args):
    scf.for_().lower_bound(args[0]).upper_bound(args[1]).step(args[2]).init_args(
        [args[3]]
    ).region(give_argument(1)).build()


@case("index, tensor<4xf32>")
def normalized_forall(*args):
    scf.forall().mixed_upper_bound([4, args[0]]).outputs(args[1]).region(
        nothing
    ).build()


@case("index")
def forall_with_bounds(*args):
    scf.forall().mixed_lower_bound([1]).mixed_upper_bound([args[0]]).mixed_step(
        [2]
    ).region(lambda: scf.forall_in_parallel().build()).build()


@case("index, index, index")
def parallel_loop(*args):
    scf.parallel().lower_bound(args[0]).upper_bound(args[1]).step(args[2]).region(
        nothing
    ).build()


@case("index, index, index, f32, f32")
def parallel_reduction(*args):
    def reduce():
        scf.reduce().operands(args[4]).reductions(give_argument(1)).build()

    scf.parallel().lower_bound(args[0]).upper_bound(args[1]).step(args[2]).init_vals(
        args[3]
    ).region(reduce).build()


@case("i1")
def if_without_results(*args):
    scf.if_().condition(args[0]).then_region(nothing).else_region(nothing).build()


@case("i1, i32, i32")
def if_with_result(*args):
    scf.if_().condition(args[0]).then_region(give(args[1])).else_region(
        give(args[2])
    ).build()


@case("i1, i32, f32, i32")
def while_loop(*args):
    scf.while_().inits(args[1]).before(give(args[0], args[2])).after(
        give(args[3])
    ).build()


@case("i32")
def execute_region(*args):
    scf.execute_region().region(give(args[0])).build()


@case("index, i32, i32, i32")
def index_switch(*args):
    scf.index_switch().arg(args[0]).cases([2, 5]).case_regions(
        give(args[1])
    ).case_regions(give(args[2])).default_region(give(args[3])).build()

# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/sparse-tensor.cpp."""

from builderkit.dialects import arith, sparse_tensor
from cases import case, give, give_argument, nothing, pass_on


@case("f32, i8")
def sparse_binary(*args):
    sparse_tensor.binary().x(args[0]).y(args[1]).overlap_region(
        give_argument(0)
    ).left_region(pass_on).build()


@case("i8")
def sparse_unary(*args):
    sparse_tensor.unary().x(args[0]).present_region(pass_on).build()


@case("f32, f32, f32")
def sparse_reduce(*args):
    sparse_tensor.reduce().x(args[1]).y(args[0]).identity(args[2]).region(
        give_argument(1)
    ).build()


@case("f32")
def sparse_select(*args):
    def is_less(x):
        return arith.cmpf().predicate("olt").lhs(x).rhs(args[0]).build()

    sparse_tensor.select().x(args[0]).region(is_less).build()


@case(
    "!sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i) -> (i : compressed)}>, lvls = 0>, f32, f32"
)
def iterate(*args):
    sparse_tensor.iterate().iter_space(args[0]).init_args(args[1]).crd_used_lvls(
        1
    ).region(give(args[2])).build()


@case(
    "!sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i) -> (i : compressed)}>, lvls = 0>, !sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i) -> (i : compressed)}>, lvls = 0>",
    since=21,
)
def coiterate(*args):
    sparse_tensor.coiterate().iter_spaces([args[1], args[0]]).cases(
        [1, 3]
    ).case_regions(nothing).case_regions(nothing).build()

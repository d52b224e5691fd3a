# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/transform.cpp."""

import builderkit as bk
from builderkit.dialects import transform
from cases import (
    attr,
    case,
    declare,
    declare_here,
    enter,
    enter_module,
    give,
    nothing,
    parse,
    pass_on,
)


@case()
def top_sequence():
    enter_module()
    transform.sequence().failure_propagation_mode("propagate").body(
        bk.entry_block
    ).build()


@case("!transform.any_op")
def inner_sequence(*args):
    transform.sequence().root(args[0]).failure_propagation_mode("propagate").body(
        pass_on
    ).build()


@case()
def named_sequence():
    enter(declare("module attributes {transform.with_named_sequence} {}"))
    transform.named_sequence().sym_name("same").function_type(
        parse("(!transform.any_op) -> !transform.any_op")
    ).arg_attrs([attr("{transform.readonly}")]).body(pass_on).build()


@case()
def with_patterns():
    enter_module()

    def sequence(root):
        transform.sequence().root(root).failure_propagation_mode("propagate").body(
            nothing
        ).build()

    transform.with_pdl_patterns().body(sequence).build()


@case("!transform.any_op")
def foreach_handle(*args):
    transform.foreach().targets(args[0]).body(pass_on).build()


@case("!transform.any_op")
def alternatives(*args):
    transform.alternatives().scope(args[0]).alternatives(pass_on).build()


@case("!transform.any_op")
def apply_patterns(*args):
    transform.apply_patterns().target(args[0]).patterns(nothing).build()


@case("!transform.any_op")
def apply_conversion(*args):
    transform.apply_conversion_patterns().target(args[0]).legal_dialects(
        "arith"
    ).patterns(nothing).build()


@case("!transform.any_op")
def match_structured(*args):
    transform.match_structured().current(args[0]).body_region(pass_on).build()


@case("!transform.any_op")
def cast_and_call(*args):
    transform.func_cast_and_call().insertion_point(args[0]).function_name(
        "test"
    ).result(parse("!transform.any_op")).build()


@case("!transform.any_op")
def collect_matching(*args):
    transform.irdl_collect_matching().root(args[0]).matched(
        parse("!transform.any_op")
    ).body(
        lambda: declare_here("irdl.dialect @test { irdl.operation @whatever }")
    ).build()


@case("!transform.any_op")
def replace_payload(*args):
    transform.structured_replace().target(args[0]).replacement(
        parse("!transform.any_op")
    ).body_region(lambda: declare_here("module {}")).build()


@case("!transform.any_op")
def tile_using_for(*args):
    transform.structured_tile_using_for().target(args[0]).mixed_sizes(
        [4, 0, 8]
    ).interchange([]).build()


@case("!transform.any_op")
def vectorize(*args):
    transform.structured_vectorize().target(args[0]).mixed_vector_sizes([8]).build()


@case("!transform.any_op")
def split_handle(*args):
    transform.split_handle().handle(args[0]).num_results(3).build()


@case("!transform.any_op", since=22)
def tuned_alternatives(*args):
    transform.tune_alternatives().name("choice").alternatives(give(args[0])).build()


@case("!transform.param<i64>", since=22)
def constrained_params(*args):
    transform.smt_constrain_params().params(args[0]).results([]).body(
        [parse("!smt.int")], nothing
    ).build()

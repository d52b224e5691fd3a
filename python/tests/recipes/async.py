# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/async.cpp."""

from builderkit.dialects import async_
from cases import case, declare, enter_module, nothing, parse, pass_on


@case()
def empty_execute():
    async_.execute().body_region(nothing).build()


@case("!async.token, !async.value<f32>")
def execute_with_value(*args):
    async_.execute().dependencies(args[0]).body_operands(args[1]).body_region(
        pass_on
    ).build()


@case("!async.token")
def await_token(*args):
    async_.await_().operand(args[0]).build()


@case("!async.value<f32>")
def await_value(*args):
    async_.await_().operand(args[0]).build()


@case()
def async_func():
    enter_module()
    async_.func().sym_name("later").function_type(parse("() -> !async.token")).body(
        nothing
    ).build()


@case()
def async_call():
    later = declare("async.func private @later() -> !async.token")
    async_.call().callee(later).operands([]).build()

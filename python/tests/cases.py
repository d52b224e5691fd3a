# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Cases that build into a function and print it, as test/Support/Cases.h has them."""

from contextlib import ExitStack

from builderkit._bindings import MLIR_VERSION, ir
from builderkit._regions import find_terminator
from fixture import make_context

parse = ir.Type.parse
attr = ir.Attribute.parse
_scopes = ExitStack()
_function = None


def case(argument_types="", since=0, before=99):
    """Makes a function a case, whose arguments are those of a func.func."""

    def wrap(build):
        def run():
            """Gives the verified module as text, or None on another MLIR."""
            global _function
            if not since <= MLIR_VERSION < before:
                return None
            with make_context(), ir.Location.unknown():
                module = ir.Module.parse(f"func.func private @test({argument_types})")
                _function = module.body.operations[0]
                region = _function.regions[0]
                types = _function.attributes["function_type"].value.inputs
                entry = ir.Block.create_at_start(region, types)
                with _scopes:
                    _scopes.enter_context(ir.InsertionPoint(entry))
                    build(*entry.arguments)
                for block in region.blocks:
                    if find_terminator(block) is None:
                        ir.Operation.create("func.return", ip=ir.InsertionPoint(block))
                module.operation.verify()
                return module.operation.get_asm(use_local_scope=True)

        head, *words = build.__name__.split("_")
        run.case_name = head + "".join(word.title() for word in words)
        return run

    return wrap


def at_top():
    """An insertion point in the module, before the case's function."""
    return ir.InsertionPoint(_function)


def enter_module():
    _scopes.enter_context(at_top())


def enter(op):
    _scopes.enter_context(ir.InsertionPoint.at_block_begin(op.regions[0].blocks[0]))


def declare_here(text):
    holder = ir.Module.parse(f"module {{ {text} }}")
    return holder.body.operations[0].operation.clone().operation


def declare(text):
    with at_top():
        return declare_here(text)


def add_block():
    blocks = _function.regions[0].blocks
    return blocks[len(blocks) - 1].create_after()


def affine_map(text):
    return attr(f"affine_map<{text}>").value


def nothing():
    pass


def pass_on(*arguments):
    return arguments


def give_argument(index):
    return lambda *arguments: arguments[index]


def give(*values):
    return lambda: values

# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs cases that print the IR they build, as test/Support/Cases.h does."""

from mlir import ir


def case(argument_types=""):
    """Calls the function inside a func.func, and prints the verified module."""

    def run(build):
        with ir.Context(), ir.Location.unknown():
            module = ir.Module.parse(f"func.func private @test({argument_types})")
            function = module.body.operations[0]
            entry = ir.Block.create_at_start(
                function.regions[0], function.attributes["function_type"].value.inputs
            )
            with ir.InsertionPoint(entry):
                build(*entry.arguments)
                ir.Operation.create("func.return")
            module.operation.verify()
            head, *words = build.__name__.split("_")
            print("case", head + "".join(word.title() for word in words))
            print(module.operation.get_asm(use_local_scope=True))

    return run


def at_top():
    """An insertion point in the module, before the case's function."""
    return ir.InsertionPoint(ir.InsertionPoint.current.block.owner)


def affine_map(text):
    return ir.Attribute.parse(f"affine_map<{text}>").value

# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Rebuilds each op of some files through its setters, and compares the IR.

Usage: round_trip.py FILE...

The fields are cut from the op's operands and results by its segment sizes, as
MLIR's own accessors do. Each op is also built without its result types, which the
chain must then derive. Files that these bindings do not parse are counted.
"""

import importlib
import keyword
import re
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import builderkit
from builderkit._bindings import ir
from builderkit._compat import to_dict
from builderkit._finish import builders, distribute
from builderkit._regions import find_terminator
from fixture import IS_JAX, make_context

# JAX's MLIR gives these other fields than the ODS of the builders does.
CHANGED = {"nvvm.barrier", "nvvm.redux.sync"} if IS_JAX else set()
# Valid IR may give these ops other result types than a chain of C++ derives.
MAY_STATE_OTHER_TYPES = {
    # With dimensions dropped or added, or with more or less known of them.
    "memref.reinterpret_cast",
    "memref.subview",
    "shape.shape_of",
    "tensor.concat",
    "tensor.extract_slice",
    "tensor.from_elements",
    # With the layout as a map.
    "memref.transpose",
    # With one result more, if the outer bound is left out.
    "affine.delinearize_index",
    # With any results, if the call is indirect or no region yields.
    "llvm.call",
    "llvm.invoke",
    "sparse_tensor.binary",
    # With another width than the attribute has.
    "llvm.mlir.constant",
    # With any type of handle.
    "transform.structured.match",
    "transform.structured.tile_using_for",
}


def start(op):
    dialect, _, mnemonic = op.name.partition(".")
    dialect, function = (
        name + "_" if keyword.iskeyword(name) else name
        for name in (dialect, mnemonic.replace(".", "_"))
    )
    module = importlib.import_module(f"builderkit.dialects.{dialect}")
    return getattr(module, function)(loc=op.location, ip=ir.InsertionPoint(op))


def cut(flat, sizes):
    elements = iter(flat)
    return [[next(elements) for _ in range(size)] for size in sizes]


def split(fields, flat, sizes):
    if sizes is None:
        lists = {
            index: SimpleNamespace(
                kind=field.kind, arity=field.arity.replace("nested", "list")
            )
            for index, field in fields.items()
        }
        return distribute(lists, flat, "handles")
    return {
        index: part
        if field.arity in ("list", "nested")
        or (field.kind == "result" and field.arity == "optional")
        else next(iter(part), None)
        for (index, field), part in zip(fields.items(), cut(flat, sizes), strict=True)
    }


def read_property(op, name):
    """Only the generic form shows a property."""
    text = op.get_asm(
        print_generic_op_form=True, use_local_scope=True, assume_verified=True
    )
    return ir.Attribute.parse("{" + re.search(r"<\{(.*)\}>", text)[1] + "}")[name]


def read_fields(op, with_types=True):
    """Without the derived types, the chain gets copies of the regions."""
    chain = start(op)
    spec = chain._spec
    attrs = to_dict(op.attributes)
    sizes = [
        attrs.pop(f"{kind}SegmentSizes") if f"{kind}_segments" in spec.flags else None
        for kind in ("operand", "result")
    ]
    contents = split(spec.operands, list(op.operands), sizes[0])
    contents |= split(spec.results, [result.type for result in op.results], sizes[1])
    contents |= distribute(spec.successors, list(op.successors), "successors")
    contents |= distribute(
        spec.regions,
        list(map(builderkit.take if with_types else builderkit.copy_of, op.regions)),
        "regions",
    )
    for index, field in enumerate(spec.fields):
        is_left_out = field.kind == "result" and field.is_derived and not with_types
        if field.kind == "input" or is_left_out:
            continue
        value = contents.get(index)
        if field.kind == "attribute":
            value = attrs.pop(field.name, None)
        elif field.kind == "property":
            value = read_property(op, field.name)
        elif field.arity == "nested":
            value = cut(value, attrs.pop(field.sizes_name))
        for argument in (
            value if (field.kind, field.arity) == ("region", "list") else [value]
        ):
            chain = getattr(chain, field.setters[0])(argument)

    return chain.discardable_attrs(attrs)


def check_derived_types(op, counts):
    """Builds the op without the result types that a chain can derive."""
    results = builders[op.name].blank()._spec.results.values()
    if op.name in MAY_STATE_OTHER_TYPES or not any(each.is_derived for each in results):
        return
    try:
        twin = read_fields(op, with_types=False).build()
    except builderkit.MissingFieldError:
        return
    derived, stated = ([each.type for each in one.results] for one in (twin, op))
    twin.erase()
    counts[derived == stated] += 1
    if derived != stated:
        print(f"{op.name} at {op.location}: derived", *derived, "but parsed", *stated)


def rebuild(op, counts):
    chain = read_fields(op)
    check_derived_types(op, counts)
    # A terminator is not valid beside the old one, nor a pdl op without users.
    terminator = find_terminator(ir.InsertionPoint(op).block)
    is_last = terminator is not None and op == terminator
    new = chain.build() if is_last or op.name.startswith("pdl.") else chain.try_build()
    for old_result, new_result in zip(op.results, new.results, strict=True):
        old_result.replace_all_uses_with(new_result)
    op.erase()


def rebuild_inside(op, kinds, counts):
    for region in op.regions:
        for block in region.blocks:
            for nested in [view.operation for view in block.operations]:
                rebuild_inside(nested, kinds, counts)
                # Some dialects let the parser accept ops of later versions.
                is_known = op.context.is_registered_operation(nested.name)
                if is_known and nested.name not in CHANGED:
                    kinds.add(nested.name)
                    rebuild(nested, counts)


def main():
    kinds, counts = set(), Counter()
    num_same = num_failed = num_skipped = 0
    for path in sys.argv[1:]:
        with make_context():
            try:
                module = ir.Module.parse(Path(path).read_bytes())
            except ir.MLIRError:
                num_skipped += 1
                continue
            before = module.operation.get_asm(
                print_generic_op_form=True, enable_debug_info=True
            )
            rebuild_inside(module.operation, kinds, counts)
            after = module.operation.get_asm(
                print_generic_op_form=True, enable_debug_info=True
            )
        num_same += before == after
        num_failed += before != after
        for old, new in zip(before.splitlines(), after.splitlines(), strict=False):
            if old != new:
                print(f"{path}:\n  parsed:  {old.strip()}\n  rebuilt: {new.strip()}")
                break
    print(
        f"{num_same} files the same, with {len(kinds)} kinds of op; {num_failed} failed, {num_skipped} not parsed"
    )
    print(f"{counts[True]} ops derived their types, and {counts[False]} other ones")
    return 0 if num_same and not num_failed and not counts[False] else 1


if __name__ == "__main__":
    sys.exit(main())

# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The finishers: from a draft to an op with filled regions."""

from collections.abc import Iterator
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._convert import OPS, to_values
from builderkit._create import create
from builderkit._draft import Draft
from builderkit._errors import Rejection
from builderkit._inference import infer_from
from builderkit._loans import make_loan, open_loans
from builderkit._regions import (
    Blocks,
    Body,
    call_with_arguments,
    copy_blocks,
    find_terminator,
    holds,
    is_placed,
    move_blocks,
)
from builderkit._remains import buried, expect_alive, release, touches_buried
from builderkit._spec import Field
from builderkit._verify import check_operands, verify

# The ops of all imported modules, by name, for building terminators.
builders: dict[str, Any] = {}


def distribute(fields: dict[int, Field], flat: list[Any], what: str) -> dict[int, Any]:
    """Deals `flat` out. The fields of variable length share what the others leave."""
    num_fixed = sum(field.arity == "one" for field in fields.values())
    num_open = len(fields) - num_fixed
    share, rest = (
        divmod(len(flat) - num_fixed, num_open)
        if num_open
        else (0, len(flat) - num_fixed)
    )
    is_crowded = share > 1 and any(
        field.arity == "optional" for field in fields.values()
    )
    if rest or share < 0 or is_crowded:
        more = " and those of variable length" if num_open else ""
        raise Rejection(
            f"{len(flat)} {what} do not fit its fields, which take {num_fixed}{more}"
        )
    dealt = {}
    for index, field in fields.items():
        size = 1 if field.arity == "one" else share
        part, flat = flat[:size], flat[size:]
        if field.arity == "list" or (field.kind, field.arity) == ("result", "optional"):
            dealt[index] = part
        elif part:
            dealt[index] = part[0]
    return dealt


def _to_yielded(returned: Any) -> list[Any] | None:
    if isinstance(returned, OPS):
        # An op without results, such as a terminator, asks for nothing.
        return to_values(returned.results) or None
    return None if returned is None else to_values(returned)


def _terminate(
    draft: Draft, field: Field, block: Any, body: Body, values: list[Any] | None
) -> None:
    if find_terminator(block) is not None:
        if values:
            raise Rejection(
                "its callable returned values, but also created a terminator"
            )
        return
    if field.terminators is None:
        if values:
            raise Rejection(
                "its callable returned values, but no terminator is known; create one"
            )
        return
    name = field.terminators[bool(values)]
    point = ir.InsertionPoint(block)
    builder = (
        builders[name].blank()._next({}, loc=draft.loc, ip=point)
        if name in builders
        else None
    )
    if not values:
        has_results = draft.op is not None and len(draft.op.results) > 0
        needs_values = field.needs_yield(draft) if field.needs_yield else has_results
        if needs_values and (builder is None or builder._spec.operands):
            if body.fill is None:
                return
            raise Rejection(
                f"its callable returned nothing, but '{name}' needs operands; return them"
            )
        # Users expect only an implicit terminator in a block that they fill later.
        if body.fill is None and "implicit_terminator" not in draft.spec.flags:
            return
    if builder is None:
        ir.Operation.create(name, operands=values, loc=draft.loc, ip=point)
    else:
        builder.all_operands(values or []).build()


def _fill_body(draft: Draft, field: Field, body: Body, region: Any) -> None:
    types: list[Any] = list(body.types or ())
    if body.types is None and field.arguments:
        for part in field.arguments(draft):
            types += [part] if part is None or isinstance(part, ir.Type) else part
    if any(type_ is None for type_ in types):
        raise Rejection("the type of a block argument is not known")
    block = untyped_ir.Block.create_at_start(region, types, [draft.loc] * len(types))
    values = None
    if body.fill is not None:
        draft.has_called = True
        draft.loans = draft.loans or []
        token = open_loans.set(draft.loans)
        try:
            # The code of a generator runs only as its values are read.
            with ir.InsertionPoint(block):
                values = _to_yielded(
                    call_with_arguments(body.fill, list(block.arguments), draft.op)
                )
        finally:
            open_loans.reset(token)
        if buried:
            expect_alive(values)
    # The callable may have gone on to further blocks.
    _terminate(draft, field, region.blocks[len(region.blocks) - 1], body, values)


def _each_region(draft: Draft, op: Any) -> Iterator[tuple[int, int, Any, Any]]:
    """Yields the field, the place in it, the source and the region."""
    regions = iter(op.regions)
    for index, field in draft.spec.regions.items():
        sources = draft.values.get(index, [] if field.arity == "list" else [Blocks()])
        for place, source in enumerate(sources):
            yield index, place, source, next(regions)


def _fill_regions(draft: Draft, op: Any) -> None:
    for index, place, source, region in _each_region(draft, op):
        draft.index = place
        draft.regions.setdefault(index, region)
        try:
            if isinstance(source, Body):
                with draft.loc:
                    _fill_body(draft, draft.spec.fields[index], source, region)
            elif source.region is None:
                pass
            elif holds(source.region, op.operation):
                raise Rejection("the given region holds the insertion point")
            elif source.is_copied:
                copy_blocks(source.region, region)
            else:
                if open_loans.get() is not None and len(source.region.blocks):
                    draft.borrowed = (*draft.borrowed, make_loan(source.region))
                move_blocks(source.region, region)
                draft.taken.append((region, source.region))
        except Rejection as rejection:
            raise draft.spec.blame(index, rejection) from None


def _lacks_results(draft: Draft) -> bool:
    for index, field in draft.spec.results.items():
        if field.is_derived and index not in draft.values:
            return True
    return False


def _checks_operands(draft: Draft, verifies: bool) -> bool:
    """Whether code of MLIR will run that may crash on an operand of a wrong type."""
    if "infers" in draft.spec.flags and _lacks_results(draft):
        return True
    return verifies and any(
        field.is_derived and isinstance(source, Body) and source.fill is not None
        for index, field in draft.spec.regions.items()
        for source in draft.values.get(index, ())
    )


def _create_typed(draft: Draft, extra: dict[str, Any] | None, ip: Any) -> Any:
    """Works out the result types that are missing, and creates the op."""
    spec = draft.spec
    draft.apply(spec.result_rules)
    if "infers" not in spec.flags or not _lacks_results(draft):
        return create(draft, extra, ip)
    if "result_segments" not in spec.flags and draft.values.keys().isdisjoint(
        spec.results
    ):
        return create(draft, extra, ip, infer=True)
    probe = create(draft, extra, False, infer=True).operation
    types = [result.type for result in probe.results]
    probe.erase()
    draft.values = distribute(spec.results, types, "result types") | draft.values
    return create(draft, extra, ip)


def _create_around_regions(draft: Draft, extra: dict[str, Any] | None) -> Any:
    """Fills the regions of a stand-in, whose result types are not known yet."""
    given = draft.values
    none = ir.Type.parse("none", draft.loc.context)
    draft.values = {
        index: none
        for index, field in draft.spec.results.items()
        if field.arity == "one"
    } | given
    view = create(draft, extra, draft.ip)
    draft.values = given
    holder = view.operation
    draft.created.append(holder)
    _fill_regions(draft, holder)
    with draft.loc:
        draft.apply(draft.spec.result_rules)
    if "infers" in draft.spec.flags and _lacks_results(draft):
        unknown = [result for result in holder.results if result.type == none]
        types = infer_from(draft, extra, holder, unknown)
        inferred = distribute(draft.spec.results, types, "result types")
        draft.values = inferred | draft.values
    # Without results, the stand-in is the op.
    if not _lacks_results(draft) and not any(
        draft[index] for index in draft.spec.results
    ):
        return view
    view = _create_typed(draft, extra, is_placed(holder) and ir.InsertionPoint(holder))
    for source, target in zip(holder.regions, view.regions, strict=True):
        move_blocks(source, target)
    draft.created[draft.created.index(holder)] = view.operation
    draft.taken = [
        (region, source.region)
        for _, _, source, region in _each_region(draft, view)
        if isinstance(source, Blocks)
        and source.region is not None
        and not source.is_copied
    ]
    release(holder)
    return view


def _expect_all_alive(draft: Draft) -> None:
    if touches_buried([], draft.ip):
        raise Rejection("the insertion point lies in an op whose build has failed")
    for index, contents in draft.values.items():
        if index in draft.spec.regions:
            contents = [each.region for each in contents if isinstance(each, Blocks)]
        try:
            expect_alive(contents)
        except Rejection as rejection:
            raise draft.spec.blame(index, rejection) from None


def _construct(draft: Draft, extra: dict[str, Any] | None, verifies: bool) -> Any:
    spec = draft.spec
    if buried:
        _expect_all_alive(draft)
    # The check of the operands runs the verifier too. A rule may make it needless.
    draft.verifies = verifies or _checks_operands(draft, verifies)
    if spec.rules:
        with draft.loc:
            draft.apply(spec.rules)
    if _checks_operands(draft, verifies):
        check_operands(draft, extra)
    if "results_from_regions" in spec.flags and _lacks_results(draft):
        view = _create_around_regions(draft, extra)
    else:
        view = _create_typed(draft, extra, draft.ip)
        if not (spec.regions or verifies or draft.wants_value):
            return view
        draft.created.append(view.operation)
        draft.op = view
        _fill_regions(draft, view)
    if draft.wants_value and (count := len(view.results)) != 1:
        raise Rejection(
            f"build_value() returns the only result, but the op has {count}; call build()"
        )
    if verifies:
        verify(draft, view.operation)
    return view


def finish(draft: Draft, extra: dict[str, Any] | None, verifies: bool) -> Any:
    """Whatever fails, even a callable, the IR is afterwards as it was."""
    try:
        view = _construct(draft, extra, verifies)
    except BaseException as error:
        draft.roll_back()
        if isinstance(error, Rejection):
            raise draft.spec.blame(None, error) from None
        raise
    if draft.spec.regions and (outer := open_loans.get()) is not None:
        outer += [*draft.borrowed, *(draft.loans or ())]
    return view

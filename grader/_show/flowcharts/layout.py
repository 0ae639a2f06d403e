"""Placing an outline as a textbook would: the main line down, branches to the right.

A general graph layout knows nothing of nesting, and tangles the loops of even a short program.
"""

from collections.abc import Iterator

from grader._data.errors import UserError
from grader._show.flowcharts import lettering
from grader._show.flowcharts.chart import COLUMNS, Arrow, Box, Chart, Point, fitted_box
from grader._show.flowcharts.outline import (
    Action,
    Attempt,
    Block,
    Choice,
    Jump,
    Loop,
    Routine,
    Step,
)
from grader._show.flowcharts.pieces import GAP, STUB, Piece, Wire, empty, single

_MOST_STEPS_IN_A_BOX = 4
_MARGIN = 8


def lay_out(routine: Routine) -> Chart:
    piece = single(fitted_box("terminator", [routine.start]))
    try:
        _extend(piece, routine.body)
    except RecursionError:
        raise UserError("Cannot draw this program: it is nested too deeply.") from None
    piece.close()
    if piece.exit:
        piece.stack(_boxed([Action("terminator", routine.end)]))
    page = empty()
    page.take(piece, _MARGIN - piece.left, _MARGIN)
    index = {box: number for number, box in enumerate(page.boxes)}
    arrows = [_arrow(wire, index[wire.source], index) for wire in page.wires if wire.source]
    size = page.right + _MARGIN, page.height + _MARGIN
    return Chart(routine, page.boxes, arrows, *size)


def _arrow(first: Wire, source: int, index: dict[Box, int]) -> Arrow:
    points: list[Point] = []
    heads, jumps = [], []
    link: Wire | Box | None = first
    while isinstance(link, Wire):
        for point in link.points:
            if point not in points[-1:]:
                points.append(point)
        if link.joins:
            heads.append(len(points) - 1)
        if link.jump:
            jumps.append(link.jump)
        link = link.next
    assert link is not None, "every wire is tied before the chart is finished"
    heads.append(len(points) - 1)
    return Arrow(source, index[link], points, heads, first.label, first.error, jumps)


def _block(block: Block) -> Piece:
    piece = empty()
    _extend(piece, block)
    return piece


def _extend(piece: Piece, block: Block) -> None:
    """The last step's branches stay loose, to share a rail with others that lead the same way."""
    for step in _grouped(block):
        piece.close()
        match step:
            case list():
                piece.stack(_boxed(step))
            case Jump():
                _note_jump(piece, step)
                piece.turn_right(step.to)
            case Choice():
                piece.stack(_choice(step))
            case Attempt():
                piece.stack(_attempt(step))
            case Loop():
                piece.stack(_loop(step))


def _note_jump(piece: Piece, jump: Jump) -> None:
    if piece.exit:
        piece.exit.jump = jump.spot
        piece.exit.error = jump.to not in ("break", "continue")


def _grouped(block: Block) -> Iterator[Step | list[Action]]:
    group: list[Action] = []
    for step in block:
        if group and not (isinstance(step, Action) and _share_a_box([*group, step])):
            yield group
            group = []
        if isinstance(step, Action):
            group.append(step)
        else:
            yield step
    if group:
        yield group


def _share_a_box(actions: list[Action]) -> bool:
    """A few like steps do, if each takes one line, so that they cannot be read as one."""
    return (
        len(actions) <= _MOST_STEPS_IN_A_BOX
        and {action.shape for action in actions} in ({"process"}, {"io"})
        and all(len(action.text) <= COLUMNS for action in actions)
    )


def _boxed(actions: list[Action]) -> Piece:
    box = fitted_box(actions[0].shape, [action.text for action in actions])
    box.spots = [action.spot for action in actions if action.spot]
    piece = single(box)
    if box.shape == "terminator":
        piece.wires.pop()
        piece.exit = None
    return piece


def _choice(choice: Choice) -> Piece:
    aside, ahead = ("yes", choice.yes), ("no", choice.no)
    if _size(choice.yes) > _size(choice.no) + 2 and (choice.no or not _has_jump(choice.yes)):
        aside, ahead = ahead, aside  # the long branch is the main line
    piece = _fork(choice.question, aside[0], _block(aside[1]), ahead[0], error=False)
    _carry_on(piece, ahead[1])
    return piece


def _attempt(attempt: Attempt) -> Piece:
    handler = _block(attempt.handler)
    piece = _fork(attempt.step, attempt.error, handler, "", error=True)
    _carry_on(piece, attempt.rest)
    raised = piece.loose.pop(attempt.name, [])
    if not raised:
        return piece
    # Each `raise` goes round the right, and comes down into the handler from above.
    x, y = handler.entry.points[0]
    above = min(y, piece.boxes[0].y) - GAP
    piece.right += GAP
    for wire in raised:
        wire.across(piece.right)
        wire.along(above)
        wire.across(x)
        wire.next = handler.entry
    return _lowered(piece, -above)


def _carry_on(piece: Piece, block: Block) -> None:
    """Extend the main line, while the branches above wait for the end of it."""
    waiting = piece.loose.pop("after", [])
    _extend(piece, block)
    piece.loose.setdefault("after", []).extend(waiting)


def _fork(action: Action, label: str, branch: Piece, ahead: str, *, error: bool) -> Piece:
    """A box with `branch` to its right. The main line goes on below both."""
    fork = _boxed([action])
    box = fork.boxes[0]
    if fork.exit:
        fork.exit.label, fork.exit.movable = ahead, False
    label = "".join(lettering.wrap(label, 200))
    wire = fork.wire(box.side(1), box, label)
    wire.next, wire.error = branch.entry, error
    branch.turn_right("after")
    reach = box.width / 2 + lettering.width(label) + 26
    if branch.opening:  # a box that stands level with this one, and is entered by its side
        wire.next = branch.wire(branch.opening.side(-1))
        wire.next.next, rise = branch.opening, branch.opening.y
    else:
        wire.across(reach - branch.left)
        rise = -GAP if branch.boxes else 0
    fork.take(branch, reach - branch.left, box.y - rise)
    return _lowered(fork, rise - box.y)


def _lowered(inner: Piece, drop: float) -> Piece:
    """With room for what reaches above its first box."""
    piece = empty()
    piece.take(inner, 0, max(0, drop))
    piece.entry.next, piece.exit, piece.opening = inner.entry, inner.exit, inner.opening
    return piece


def _loop(loop: Loop) -> Piece:
    piece = empty()
    top = piece.entry
    piece.exit = top.next = piece.wire((0, 0))  # the way back comes in above the first box
    way_out = []
    if loop.question:
        piece.stack(_boxed([loop.question]))
        assert piece.exit
        piece.exit.label = "yes"
        way_out.append(piece.wire(piece.boxes[0].side(-1), piece.boxes[0], "no"))
        piece.left, piece.right = piece.left - GAP, piece.right + GAP  # room for the label
    last_break = [step for step in loop.body[-1:] if isinstance(step, Jump) and step.to == "break"]
    _extend(piece, loop.body[:-1] if last_break else loop.body)

    after = piece.loose.pop("break", [])
    if last_break:  # the main line runs straight on, out of the loop
        piece.close()
        _note_jump(piece, last_break[0])
        if loop.otherwise:
            piece.turn_right("after")
            after += piece.loose.pop("after", [])
    elif after and not loop.otherwise and (piece.exit or piece.loose.get("after")):
        # Out by the right and back by the left, so that the two do not cross.
        piece.close()
        assert piece.exit
        piece.height += STUB + 12 * bool(piece.exit.label)
        piece.exit.along(piece.height)
        piece.rail([piece.exit], -1, 0, top)
        piece.exit = None
        for wire in way_out:
            wire.points = [piece.boxes[0].side(1)]
        after, way_out = after + way_out, []
    else:
        piece.turn_right("continue")
    piece.rail(piece.loose.pop("continue", []) + piece.loose.pop("after", []), 1, 0, top)
    piece.gather(way_out, -1)
    piece.loose["after"] = after
    _carry_on(piece, loop.otherwise)
    return piece


def _branches(step: Step) -> Block:
    match step:
        case Choice():
            return step.yes + step.no
        case Attempt():
            return step.handler + step.rest
        case Loop():
            return step.body + step.otherwise
    return []


def _size(block: Block) -> int:
    return sum(1 + _size(_branches(step)) for step in block)


def _has_jump(block: Block) -> bool:
    return any(isinstance(step, Jump) or _has_jump(_branches(step)) for step in block)

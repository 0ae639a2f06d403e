"""Parts of a chart, and the few ways in which they are put together.

A piece hangs from (0, 0), and its main line runs straight down x = 0. Every other way out of it
is a wire that points right, with no box in its way. Whoever knows where such a wire leads carries
it along a rail beyond the piece's edge. That is why no arrow ever passes through a box.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from grader._show.flowcharts.chart import Box, Point
from grader._show.flowcharts.outline import Spot

GAP = 20  # between boxes, and between a rail and what it passes
STUB = 12  # that a wire drops before it turns


@dataclass(eq=False)
class Wire:
    """A stretch of an arrow. An arrow is a chain of these, from one box to another."""

    points: list[Point]
    source: Box | None = None
    next: Wire | Box | None = None
    label: str = ""
    error: bool = False
    jump: Spot | None = None
    joins: bool = False  # it ends on the main line, with an arrowhead
    movable: bool = False  # it might as well leave its box by the side

    def across(self, x: float) -> None:
        self.points.append((x, self.points[-1][1]))

    def along(self, y: float) -> None:
        self.points.append((self.points[-1][0], y))


@dataclass
class Piece:
    entry: Wire
    exit: Wire | None  # down the main line
    boxes: list[Box] = field(default_factory=list)
    wires: list[Wire] = field(default_factory=list)
    # The wires that point right, by where they lead: as a Jump says, or "after" the piece.
    loose: dict[str, list[Wire]] = field(default_factory=dict)
    opening: Box | None = None  # its first box, unless a loop comes back in above that
    left: float = 0
    right: float = 0
    height: float = 0

    def wire(self, start: Point, source: Box | None = None, label: str = "") -> Wire:
        self.wires.append(Wire([start], source, label=label))
        return self.wires[-1]

    def take(self, other: Piece, dx: float, dy: float) -> None:
        """Move `other` into this piece, with no wire between them yet."""
        for box in other.boxes:
            box.x += dx
            box.y += dy
        for wire in other.wires:
            wire.points = [(x + dx, y + dy) for x, y in wire.points]
        self.boxes += other.boxes
        self.wires += other.wires
        for destination, wires in other.loose.items():
            self.loose.setdefault(destination, []).extend(wires)
        self.left = min(self.left, other.left + dx)
        self.right = max(self.right, other.right + dx)
        self.height = max(self.height, other.height + dy)

    def stack(self, below: Piece) -> None:
        """Carry the main line on into `below`."""
        top = self.height + GAP
        if self.exit is self.entry:
            top, self.opening = 0, below.opening
        if self.exit and self.exit.label:
            top = max(top, self.exit.points[0][1] + GAP + 8)  # room for the label
        self.take(below, 0, top)
        if self.exit:
            self.exit.next = below.entry
        self.exit = below.exit

    def turn_right(self, destination: str) -> None:
        """End the main line here, and point it at the rail for `destination`."""
        wire, self.exit = self.exit, None
        if wire is None:
            return
        if wire.movable and wire.source:
            wire.points = [wire.source.side(1)]
        elif self.boxes:
            self.height += STUB + 12 * bool(wire.label)
            wire.along(self.height)
        self.loose.setdefault(destination, []).append(wire)

    def rail(self, wires: list[Wire], direction: int, y: float, onto: Wire) -> None:
        """Carry `wires` round the right (1) or the left (-1), to join the main line at `y`."""
        if not wires:
            return
        if direction > 0:
            x = self.right = self.right + GAP
        else:
            x = self.left = self.left - GAP
        for wire in wires:
            wire.across(x)
            wire.along(y)
            wire.across(0)
            wire.next, wire.joins = onto, True

    def gather(self, wires: list[Wire], direction: int) -> None:
        """Bring `wires` back to the main line, below everything."""
        if wires:
            self.height += GAP - 4 + 10 * bool(self.exit and self.exit.label)
            joint = self.wire((0, self.height))
            self.rail(wires, direction, self.height, joint)
            if self.exit:
                self.exit.next = joint
            else:
                for wire in wires:
                    wire.joins = False  # a mere corner
            self.exit = joint

    def close(self) -> None:
        self.gather(self.loose.pop("after", []), 1)


def empty() -> Piece:
    wire = Wire([(0, 0)])
    return Piece(wire, wire, wires=[wire])


def single(box: Box) -> Piece:
    piece = empty()
    box.y = box.height / 2
    piece.entry.next = piece.opening = box
    piece.boxes.append(box)
    piece.left, piece.right, piece.height = -box.width / 2, box.width / 2, box.height
    piece.exit = piece.wire(box.bottom, box)
    piece.exit.movable = box.shape != "decision"
    return piece

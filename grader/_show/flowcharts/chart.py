"""A chart as it lies on the page: boxes and arrows, in pixels from the top left."""

from dataclasses import dataclass, field

from grader._show.flowcharts import lettering
from grader._show.flowcharts.outline import Routine, Shape, Spot

Point = tuple[float, float]

COLUMNS = 32  # characters in a line of a box
SLANT = 10  # of an input/output box
BAR = 8  # from a subroutine's side to its inner line


@dataclass(eq=False)
class Box:
    shape: Shape
    lines: list[str]
    width: float
    height: float
    x: float = 0  # of its middle
    y: float = 0
    spots: list[Spot] = field(default_factory=list)

    def side(self, direction: int) -> Point:
        """The middle of its right side (1) or its left side (-1)."""
        reach = (self.width - SLANT * (self.shape == "io")) / 2
        return self.x + direction * reach, self.y

    @property
    def bottom(self) -> Point:
        return self.x, self.y + self.height / 2


@dataclass(frozen=True)
class Arrow:
    source: int
    target: int
    points: list[Point]
    heads: list[int]  # the points that get an arrowhead: the last, and where it joins the main line
    label: str
    error: bool  # taken when an error is raised
    jumps: list[Spot]  # the `break` or `continue` that it stands for


@dataclass(frozen=True)
class Chart:
    """Boxes are known by their index. The first is the start."""

    routine: Routine
    boxes: list[Box]
    arrows: list[Arrow]
    width: float
    height: float


def fitted_box(shape: Shape, texts: list[str]) -> Box:
    """A box that is just big enough for its texts."""
    columns = 22 if shape == "decision" else COLUMNS
    lines = [line for text in texts for line in lettering.wrap(text, columns)]
    widths = [lettering.width(line) for line in lines]
    height = len(lines) * lettering.LINE
    if shape != "decision":
        padding = {"process": 20, "io": 20 + 2 * SLANT, "subroutine": 20 + 2 * BAR}.get(shape, 32)
        return Box(shape, lines, max(widths) + padding, height + 12)
    # A diamond narrows away from its middle, so each line sets its own least width.
    tall = height * 1.6 + 18
    reaches = [abs(2 * row + 1 - len(lines)) * lettering.LINE + 14 for row in range(len(lines))]
    wide = max((w + 10) / (1 - reach / tall) for w, reach in zip(widths, reaches, strict=True))
    return Box(shape, lines, max(wide, 90), tall)

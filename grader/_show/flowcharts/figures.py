"""Charts as plain outlines and words, which SVG and PNG then draw alike."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from grader._show.flowcharts import lettering
from grader._show.flowcharts.chart import BAR, SLANT, Arrow, Box, Chart, Point

INK = "#1b1f24"
FILLS = {
    "terminator": "#e3e6ea",
    "io": "#dcecfb",
    "process": "#ffffff",
    "decision": "#fdf0d5",
    "subroutine": "#e2f3e0",
}
_TITLE = 19  # the size of a chart's title
_SPACE = 30  # between charts
_ROW = 1900  # the width at which charts go on in a new row


@dataclass(frozen=True)
class Words:
    text: str
    x: float  # of the middle
    y: float  # of the baseline
    size: int = lettering.SIZE


@dataclass
class Figure:
    """One box, arrow or title."""

    kind: str
    name: str = ""  # `b3` for box 3, and `a2` for arrow 2
    fill: str = INK
    areas: list[list[Point]] = field(default_factory=list)
    paths: list[list[Point]] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)
    dashed: bool = False


@dataclass(frozen=True)
class Sheet:
    width: int
    height: int
    groups: list[tuple[Point, list[Figure]]]  # each with its offset


def bare(chart: Chart) -> Sheet:
    return Sheet(math.ceil(chart.width), math.ceil(chart.height), [((0, 0), _figures(chart))])


def titled(charts: Sequence[Chart], caption: str, *, headings: bool = True) -> Sheet:
    """The charts side by side in rows, with the caption under them."""
    groups: list[tuple[Point, list[Figure]]] = []
    x = y = bottom = float(_SPACE)
    right = lettering.width(caption) + 2 * _SPACE
    drop = 20 if headings else -20
    for chart in charts:
        title = lettering.wrap(chart.routine.title, 60)[0]
        half = lettering.width(title, _TITLE) / 2
        width = max(chart.width, 2 * half)
        if x > _SPACE and x + width > _ROW:
            x, y = _SPACE, bottom + _SPACE
        left = (width - chart.width) / 2
        middle = min(max(left + chart.boxes[0].x, half), width - half)
        if headings:
            heading = Figure("title", words=[Words(title, middle, 12, _TITLE)])
            groups.append(((x, y), [heading]))
        groups.append(((x + left, y + drop), _figures(chart)))
        x += width + _SPACE
        right, bottom = max(right, x), max(bottom, y + drop + chart.height)
    if caption:
        bottom += _SPACE
        groups.append(((0, 0), [Figure("caption", words=[Words(caption, right / 2, bottom)])]))
    return Sheet(math.ceil(right), math.ceil(bottom + 16), groups)


def _figures(chart: Chart) -> list[Figure]:
    arrows = [_arrow(f"a{index}", arrow) for index, arrow in enumerate(chart.arrows)]
    return arrows + [_box(f"b{index}", box) for index, box in enumerate(chart.boxes)]


def _box(name: str, box: Box) -> Figure:
    w, h = box.width / 2, box.height / 2
    bars: list[list[Point]] = []
    outline = [(-w, -h), (w, -h), (w, h), (-w, h)]
    match box.shape:
        case "decision":
            outline = [(0, -h), (w, 0), (0, h), (-w, 0)]
        case "io":
            outline = [(SLANT - w, -h), (w, -h), (w - SLANT, h), (-w, h)]
        case "subroutine":
            bars = [[(x, -h), (x, h)] for x in (BAR - w, w - BAR)]
        case "terminator":
            angles = [math.pi * (step / 10 - 0.5) for step in range(11)]
            end = [(w - 16 + 16 * math.cos(angle), h * math.sin(angle)) for angle in angles]
            outline = end + [(-x, -y) for x, y in end]
    area, *bars = [[(box.x + x, box.y + y) for x, y in part] for part in [outline, *bars]]
    first = box.y - (len(box.lines) - 1) * lettering.LINE / 2 + 5
    words = [Words(text, box.x, first + row * lettering.LINE) for row, text in enumerate(box.lines)]
    return Figure(f"box {box.shape}", name, FILLS[box.shape], [area], bars, words)


def _arrow(name: str, arrow: Arrow) -> Figure:
    heads = [_head(*arrow.points[at - 1 : at + 1]) for at in arrow.heads]
    figure = Figure("arrow", name, INK, heads, [arrow.points], dashed=arrow.error)
    if arrow.label:
        (x, y), (next_x, _) = arrow.points[:2]
        reach = lettering.width(arrow.label) / 2 + (10 if arrow.error else 7)
        if next_x == x:
            figure.words.append(Words(arrow.label, x + reach, y + 15))
        else:
            figure.words.append(Words(arrow.label, x + math.copysign(reach, next_x - x), y - 7))
    return figure


def _head(start: Point, tip: Point) -> list[Point]:
    length = math.dist(start, tip)
    dx, dy = (tip[0] - start[0]) / length, (tip[1] - start[1]) / length
    x, y = tip[0] - dx, tip[1] - dy
    return [(x, y), *((x - 8 * dx + s * dy, y - 8 * dy - s * dx) for s in (3.5, -3.5))]

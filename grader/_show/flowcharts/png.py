"""A sheet as PNG."""

import io
import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont

from grader._data.errors import UserError
from grader._show.flowcharts.chart import Point
from grader._show.flowcharts.figures import INK, Sheet

_MOST_PIXELS = 80_000_000


def png(sheet: Sheet) -> bytes:
    """One and a half pixels to the sheet's one, or just one for a very big sheet."""
    # Pillow does not smooth lines, so they are drawn at double size and then reduced.
    scale = 3 if sheet.width * sheet.height * 9 < _MOST_PIXELS else 2
    if sheet.width * sheet.height * scale**2 > _MOST_PIXELS:
        raise UserError("This chart is too big for a PNG. Draw it as SVG.")
    image = Image.new("RGB", (sheet.width * scale, sheet.height * scale), "white")
    pen = ImageDraw.Draw(image)
    for (dx, dy), figures in sheet.groups:
        for figure in figures:
            areas, paths = (
                [[((x + dx) * scale, (y + dy) * scale) for x, y in part] for part in parts]
                for parts in (figure.areas, figure.paths)
            )
            for area in areas:
                pen.polygon(area, figure.fill)
                pen.line([*area, *area[:2]], INK, scale + 1, joint="curve")
            for path in paths:
                for stroke in _dashes(path, 5 * scale) if figure.dashed else [path]:
                    pen.line(stroke, INK, scale + 1, joint="curve")
            for words in figure.words:
                at = (words.x + dx) * scale, (words.y + dy) * scale
                pen.text(at, words.text, INK, _font(words.size * scale), anchor="ms")
    data = io.BytesIO()
    image.reduce(2).quantize(48, Image.Quantize.MAXCOVERAGE).save(data, "png")
    return data.getvalue()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf")
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def _dashes(path: list[Point], dash: int) -> Iterator[list[Point]]:
    for (x, y), (to_x, to_y) in pairwise(path):
        count = max(1, round(math.hypot(to_x - x, to_y - y) / dash))
        marks = [(x + (to_x - x) * n / count, y + (to_y - y) * n / count) for n in range(count + 1)]
        yield from (marks[n : n + 2] for n in range(0, count, 2))

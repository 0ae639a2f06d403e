"""A sheet as SVG. Its look is all in attributes, so a page's style sheet can restyle it."""

from html import escape

from grader._show.flowcharts.chart import Point
from grader._show.flowcharts.figures import INK, Figure, Sheet


def svg(sheet: Sheet) -> str:
    size = f'width="{sheet.width}" height="{sheet.height}"'
    groups = "\n".join(
        f'<g transform="translate({x:.0f} {y:.0f})">{"".join(map(_figure, figures))}</g>'
        for (x, y), figures in sheet.groups
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {sheet.width} {sheet.height}"'
        ' role="img" aria-label="Flowchart" font-family="DejaVu Sans,Verdana,sans-serif"'
        f' text-anchor="middle" stroke-width="1.5" fill="{INK}">\n'
        f'<rect {size} fill="#fff"/>\n{groups}\n</svg>\n'
    )


def _figure(figure: Figure) -> str:
    dashes = ' stroke-dasharray="6 4"' * figure.dashed
    parts = [
        *(f'<polygon points="{_points(area)}" fill="{figure.fill}"/>' for area in figure.areas),
        *(f'<polyline points="{_points(path)}" fill="none"{dashes}/>' for path in figure.paths),
        *(
            f'<text x="{words.x:.0f}" y="{words.y:.0f}" font-size="{words.size}" stroke="none">'
            f"{escape(words.text, quote=False)}</text>"
            for words in figure.words
        ),
    ]
    classes = f"{figure.kind} {figure.name}".strip()
    return f'<g class="{classes}" stroke="{INK}">{"".join(parts)}</g>'


def _points(points: list[Point]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)

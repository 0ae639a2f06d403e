"""A story as HTML that needs no network and no kernel."""

import json
from base64 import b64encode
from collections import Counter
from html import escape
from importlib.resources import files
from itertools import pairwise

from grader._data.errors import UserError
from grader._show.flowcharts.figures import bare
from grader._show.flowcharts.picture import Format, describe, draw
from grader._show.flowcharts.svg import svg
from grader._show.stepper.story import Story
from grader._show.stepper.variables import Scope, scopes
from grader._show.stepper.walk import Moment


def fragment(story: Story, still: Format = "svg") -> str:
    """A still picture, and a script that puts the step-through in its place.

    GitHub and an untrusted notebook drop the script, and so show the picture.
    """
    data = json.dumps(_data(story), separators=(",", ":")).replace("<", "\\u003c")
    return (
        f'<div class="guesslab-steps">\n{_still(story, still)}\n'
        f'<script type="application/json">{data}</script>\n</div>\n'
        f"<script>\n{_asset('stepper.js')}</script>\n"
    )


def page(story: Story) -> str:
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        f"<title>{escape(story.title)}, step by step</title>\n"
        f'<body style="margin:0" class="guesslab-page">\n{fragment(story)}</body>\n</html>\n'
    )


def _asset(name: str) -> str:
    return files("grader._show.stepper").joinpath(name).read_text(encoding="utf-8")


def _still(story: Story, format: Format) -> str:
    [(busiest, _)] = Counter(each.chart for each in story.moments).most_common(1)
    sheet = bare(story.charts[busiest])
    try:
        kind = "svg+xml" if format == "svg" else format
        source = f"data:image/{kind};base64,{b64encode(draw(sheet, format)).decode()}"
        words = escape(describe(story.charts[busiest]))
        picture = f'<img alt="{words}" width="{sheet.width}" src="{source}">'
    except UserError:  # too big for a PNG
        picture = ""
    return (
        f"<p><b>{escape(story.title)}</b> {escape(story.note)}</p>\n"
        "<p><i>A still picture: stepping needs scripts, which do not run here.</i></p>\n"
        f"{picture}\n<pre>{escape(_shortened(story.console))}</pre>"
    )


def _shortened(console: str) -> str:
    lines = console.split("\n")
    kept = lines[:1] + [line for before, line in pairwise(lines) if line or before]
    return "\n".join(kept[:60] + ["..."] * (len(kept) > 60))


def _data(story: Story) -> dict[str, object]:
    # Most steps change few variables, so each scope is stored once.
    stored: dict[Scope, int] = {}
    steps = [
        [
            moment.chart,
            moment.box,
            _row(story, moment),
            moment.arrow,
            moment.spot.line if moment.spot else None,
            [stored.setdefault(scope, len(stored)) for scope in scopes(story, step)],
            moment.shown,
            moment.error * story.listing.numbered,  # pseudocode has no errors
        ]
        for step, moment in enumerate(story.moments)
    ]
    return {
        "markup": f"<style>{_asset('stepper.css')}</style>{_asset('stepper.html')}",
        "title": story.title,
        "note": story.note,
        "ending": story.ending,
        "heading": story.listing.heading,
        "numbered": story.listing.numbered,
        "lines": story.listing.lines,
        "charts": [{"title": each.routine.title, "svg": svg(bare(each))} for each in story.charts],
        "suspects": list(story.listing.suspects),
        "steps": steps,
        "scopes": list(stored),
        "console": _pieces(story),
    }


def _row(story: Story, moment: Moment) -> int | None:
    """Which row of its box a step is, where several share one."""
    spots = story.charts[moment.chart].boxes[moment.box].spots
    return spots.index(moment.spot) if len(spots) > 1 and moment.spot in spots else None


def _pieces(story: Story) -> list[str]:
    """The console cut into printed and typed text, in turn."""
    cuts = [0, *(cut for span in story.typed for cut in span), len(story.console)]
    return [story.console[start:end] for start, end in pairwise(cuts)]

"""Showing charts and step-throughs in a notebook."""

from base64 import b64encode
from collections.abc import Mapping
from contextlib import suppress

from grader._data.errors import UserError
from grader._show.flowcharts.figures import Sheet
from grader._show.flowcharts.picture import draw
from grader._show.flowcharts.svg import svg
from grader._show.stepper.page import fragment
from grader._show.stepper.story import Story


def show_sheet(sheet: Sheet, description: str) -> None:
    """As SVG, and as PNG for an untrusted notebook, which shows no SVG."""
    forms = {"image/svg+xml": svg(sheet), "text/plain": description}
    with suppress(UserError):  # too big for a PNG
        forms["image/png"] = b64encode(draw(sheet, "png")).decode()
    show(forms, {"image/png": {"width": sheet.width}})


def show_story(story: Story) -> None:
    show({"text/html": fragment(story, "png"), "text/plain": f"Step-through: {story.title}"}, {})


def show(forms: Mapping[str, object], metadata: Mapping[str, object]) -> None:
    from IPython.display import display  # only the notebooks extra brings it

    display(forms, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]

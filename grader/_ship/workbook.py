"""The student's workbook, which `grader start` writes beside the starters."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader._grade.assignment import Assignment

_OPENING = """\
# My workbook

Write your program in its own `.py` file, and **save it**. Then come here and choose
*Run > Run All Cells*. Do that again after each change.

First say which file you are working on: take the `#` off its line, and put one on the others."""

_CHECK = """\
## 1. Check my file

The grader plays your game many times, just as `grader check` does. Fix the first fault that it
names, and then check again: one fault can hide another."""

_FLOWCHART = """\
## 2. Draw my flowchart

This is what your code really does. Is it what you planned? A generated chart earns no marks:
if you are asked for a flowchart, draw your own."""

_FAILING = """\
## 3. Step through my failing game

This is the shortest game that went wrong. Click on it, and use the left and right arrow keys.
Before each step, say what you expect. The first surprise is usually the bug."""

_OWN = """\
## 4. Step through a game of my own

Between the square brackets, list what the player types, like this: `["50", "banana"]`.
If your program draws a secret number, you can choose it: add `secret=42` after the list."""


def workbook(assignments: Iterable[Assignment]) -> str:
    """The text of `workbook.ipynb`."""
    choices = "\n# ".join(f"my_file = {each.filename!r}" for each in assignments)
    sections = [
        (_OPENING, f"from grader.notebook import check, flowchart, step_through\n\n{choices}"),
        (_CHECK, "check(my_file)"),
        (_FLOWCHART, "flowchart(my_file)"),
        (_FAILING, "step_through(my_file)"),
        (_OWN, "step_through(my_file, [])"),
    ]
    cells: list[dict[str, object]] = []
    unrun: dict[str, object] = {"execution_count": None, "outputs": []}
    for number, (words, code) in enumerate(sections):
        cells.append({"cell_type": "markdown", "id": f"words-{number}", "source": words})
        cells.append({"cell_type": "code", "id": f"code-{number}", "source": code, **unrun})
    notebook = {
        "cells": [{**cell, "metadata": {}} for cell in cells],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1) + "\n"

"""The `rules` and `words` of an assignment's settings."""

import inspect
import re
import unicodedata
from typing import Any

from grader._grade.assignment import Assignment
from grader._grade.course.toml_section import Section
from grader._grade.sample_check import graded_words

LONGEST_WORDS = 80
# These would break a string of the solution, the handout's Markdown or a transcript.
_UNUSABLE = re.compile(r'["\\{}`|\d]|\[\[|\]\]')


def rules_in(table: Section, assignment: Assignment) -> dict[str, Any]:
    """The keys are the parameters of the assignment's `build`, and go by their defaults' types."""
    parameters = inspect.signature(assignment._build).parameters if assignment._build else {}
    for key in table.values if not parameters else ():
        raise table.mistake(key, f"cannot be set: {assignment.name} has no `build` with rules.")
    table.allow(parameters, f"a rule of {assignment.name}")
    rules = {key: _rule(table, key, parameters[key].default) for key in table.values}
    return {key: value for key, value in rules.items() if value != parameters[key].default}


def _rule(table: Section, key: str, default: object) -> Any:
    if isinstance(default, bool):
        return table.flag(key)
    if isinstance(default, int | float):
        value, whole = table.values[key], isinstance(default, int)
        if type(value) not in (int, float) or not abs(value) < 1e18 or (whole and value % 1):
            raise table.wrong(key, f"a {'whole ' * whole}number, without quotes")
        return type(default)(value)
    if not isinstance(table.values[key], str):
        raise table.wrong(key, "a text in quotes")
    return table.values[key]


def words_in(table: Section, assignment: Assignment) -> dict[str, str]:
    graded = graded_words(assignment)
    for key in table.values if not graded else ():
        raise table.mistake(key, f"cannot be set: {assignment.name} has no graded words.")
    table.allow(graded, f"a graded word of {assignment.name}")
    words = {key: _words(table, key) for key in table.values}
    for key, own in words.items():
        for other in graded:
            if other != key and _folded(words.get(other, other)) == _folded(own):
                raise table.mistake(
                    key, f"could not be told from `{other}`: both would be {own!r}."
                )
    return words


def _words(table: Section, key: str) -> str:
    value = table.values[key]
    text = unicodedata.normalize("NFC", " ".join(value.split())) if isinstance(value, str) else ""
    if not any(map(str.isalpha, text)) or len(text) > LONGEST_WORDS or not text.isprintable():
        raise table.wrong(
            key, f"a text in quotes, with letters, of at most {LONGEST_WORDS} characters"
        )
    if found := _UNUSABLE.search(text):
        raise table.wrong(key, f"a text without {found[0]}")
    return text


def _folded(text: str) -> str:
    return "".join(text.casefold().split())

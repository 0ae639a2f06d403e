"""Taking the demands of checks that are off out of a handout and its starter.

An assignment's `off.toml` has a table for each check, or for several that must all be off. Each
key is a passage, and its value takes the passage's place. In a passage, `...` stands for any text
and a space for any spacing, so that it need not be copied whole.
"""

import re
from collections.abc import Collection

from grader._data.errors import UserError
from grader._grade.assignment import Assignment
from grader._grade.course.settings_file import read_toml

OFF_FILE = "off.toml"


def passages(assignment: Assignment) -> list[tuple[set[str], str, str]]:
    """The checks, the passage and its replacement. Those for the most checks come first."""
    path = assignment.folder / OFF_FILE
    found = []
    for checks, table in (read_toml(path) if path.is_file() else {}).items():
        if not isinstance(table, dict) or not all(isinstance(new, str) for new in table.values()):
            raise UserError(f'{path}: under a line [{checks}], write "passage" = "replacement".')
        found += [(set(checks.split()), old, new) for old, new in table.items()]
    return sorted(found, key=lambda each: -len(each[0]))


def pattern_of(passage: str) -> re.Pattern[str]:
    parts = (re.split(r"(?<=\S) (?=\S)", part) for part in re.split(r" ?\.\.\. ?", passage))
    return re.compile(".*?".join(r"\s+".join(map(re.escape, words)) for words in parts), re.S)


def without_demands(text: str, assignment: Assignment, off: Collection[str]) -> str:
    for checks, old, new in passages(assignment) if off else ():
        if checks.issubset(off):
            text = new.join(pattern_of(old).split(text))
    return text

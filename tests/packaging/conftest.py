import shutil

import pytest

from tests.packaging.installs import SOLUTION, STICKS

SETTINGS = """
private_seed = 7340211
folders = ["sticks"]
[limits]
cpu_seconds = 2.5
[assignments.sticks]
points = { invalid = 12.5 }
transcripts = ["extra.txt"]
hidden_transcripts = ["sticks/hidden"]
[assignments.number-guess]
off = ["non-numbers"]
[assignments.computer-guess.dialogues]
"Zoë Quill (40117)" = "right=yep high=down low=up"
"""
HIDDEN = """title: The unseen pile
secret: 29
---
Sticks left: 29
How many do you take? [[xyzzy]]
INVALID! Take from 1 to 3.
How many do you take?
"""


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    """A settings file with something of every kind, beside an untidy copy of the fourth game."""
    folder = tmp_path_factory.mktemp("course")
    shutil.copytree(STICKS, folder / "sticks")
    files = {
        "course.toml": SETTINGS,
        "extra.txt": HIDDEN.replace("unseen", "public").replace("xyzzy", "9"),
        "sticks/hidden/unseen.txt": HIDDEN,
        "sticks/transcripts/private/unseen.txt": HIDDEN,
        "sticks/answer.py": SOLUTION,
        "sticks/starter/sticks_done.py": SOLUTION,
        "sticks/data/words.txt": "twig\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / "course.toml"

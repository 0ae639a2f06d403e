"""Transcripts: a game as it looks on screen, with what is typed in [[double brackets]]."""

import json
import re
from collections.abc import Sequence

from msgspec import Struct

from grader._data.errors import UserError
from grader._data.results import Turn

FORMAT = 1
KEYS = ("format", "title", "secret", "draws", "match")
TYPED = re.compile(r"^(.*?)\[\[(.*)\]\][ \t]*$")


class Transcript(Struct, frozen=True, kw_only=True):
    title: str
    turns: list[Turn]
    secret: int | None = None
    draws: list[int | float | str] = []
    exact: bool = False
    hidden: bool = False

    @property
    def inputs(self) -> list[str]:
        return [turn.typed for turn in self.turns if turn.typed is not None]


def parse_transcript(name: str, text: str) -> Transcript:
    lines = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    rule = next((n for n, line in enumerate(lines) if line.strip() == "---"), -1)
    above = "\n".join(lines[: max(rule, 0)])
    if "[[" in above or (above.strip() and not re.search(r"^\s*(#|\w+\s*:)", above, re.M)):
        rule = -1  # a line that the program printed, not the end of a header
    header = _header(name, lines[: max(rule, 0)])
    turns, shown = [], ""
    for number, line in enumerate(lines[rule + 1 :], rule + 2):
        if typed := TYPED.match(line):
            turns.append(Turn(shown + typed[1], typed[2]))
            shown = ""
        elif line.count("[[") != line.count("]]"):
            raise UserError(f"{name}, line {number}: end the line with `]]` after what is typed.")
        else:
            shown += line + "\n"
    if not turns:
        raise UserError(
            f"{name}: nothing is typed. Put what the player types in [[double brackets]]."
        )
    secret = header.get("secret")
    return Transcript(
        title=header.get("title") or name,
        turns=[*turns, Turn(shown.rstrip("\n") + "\n" if shown.strip() else "")],
        secret=int(secret) if secret else None,
        draws=parse_draws(header.get("draws", "")),
        exact=header.get("match", "").lower() == "exact",
    )


def parse_draws(text: str) -> list[int | float | str]:
    """Numbers and words, with commas between."""
    values = filter(None, map(str.strip, text.split(",")))
    return [json.loads(v) if re.fullmatch(r"-?(0|[1-9]\d{0,14})(\.\d+)?", v) else v for v in values]


def _header(name: str, lines: Sequence[str]) -> dict[str, str]:
    patterns = {"format": str(FORMAT), "secret": r"-?\d{1,15}", "match": "exact|words"}
    fixes = {"format": f"{FORMAT}, or upgrade the grader", "secret": "a whole number"}
    header = {}
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        key, _, value = (part.strip() for part in line.partition(":"))
        key, where = key.lower(), f"{name}, line {number}"
        if key not in KEYS:
            raise UserError(f"{where}: above `---`, a line starts with one of {', '.join(KEYS)}.")
        if not re.fullmatch(patterns.get(key, ".*"), value, re.I):
            raise UserError(f"{where}: `{key}` must be {fixes.get(key, 'words or exact')}.")
        header[key] = value
    return header


def format_transcript(transcript: Transcript) -> str:
    header = [f"title: {transcript.title}"]
    header += [] if transcript.secret is None else [f"secret: {transcript.secret}"]
    header += [f"draws: {', '.join(map(str, transcript.draws))}"] if transcript.draws else []
    header += ["match: exact"] if transcript.exact else []
    body = (t.shown + ("" if t.typed is None else f"[[{t.typed}]]\n") for t in transcript.turns)
    return "\n".join([*header, "---", "".join(body)])

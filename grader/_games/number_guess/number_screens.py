"""Reading a number-guess screen: the graded words that it says, and not those that it mentions."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from grader import Program, once, wording

from .size import Size

WORD = re.compile(r"(?<![A-Z])(?:INVALID|HIGH|LOW|WIN|LOSE)!")
HINTS = {"HIGH!", "LOW!"}
ENDINGS = {"WIN!", "LOSE!"}
_COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
SPELT = {word: n for words in (_COUNTS, _PLACES) for n, word in enumerate(words.split(), 1)}
SPELT |= dict.fromkeys(["last", "final", "single"], 1)


@lru_cache(maxsize=8192)
def numbers(text: str) -> set[int]:
    found = {int(digits) for digits in re.findall(r"\d{1,12}", text)}
    found |= {int(n.replace(",", "")) for n in re.findall(r"\b\d{1,3}(?:,\d{3}){1,3}\b", text)}
    return found | {SPELT[word] for word in re.findall("[a-z]+", text.lower()) if word in SPELT}


class Seen(NamedTuple):
    words: list[str]
    numbers: set[int]
    counts: set[int]  # the numbers on the lines that count the guesses down
    recaps: bool  # this program lists the earlier hints again on each turn


class Reader:
    """Learns a program's ways from a game that begins too low, too high, too low."""

    def __init__(self, size: Size, play: Callable[[Sequence[str], int], Sequence[str]]) -> None:
        turns, only_high = play(size.wrong[:3], size.secret), play(size.wrong[1:2], size.secret)
        self.opening = set(turns[0].split("\n")) if turns else set()
        # A reminder or a prompt that mentions graded words on every turn says nothing.
        wordings = [set(map(wording, screen.split("\n"))) for screen in turns[:3]]
        self.reminders = set.intersection(*wordings) if len(wordings) == 3 else set()
        self.reminders = set(filter(WORD.search, self.reminders))
        counting = [
            {wording(line) for line in screen.split("\n") if size.guesses - used in numbers(line)}
            for used, screen in enumerate(turns[1:4], 1)
        ]
        self.count_lines = set.intersection(*counting) if len(counting) > 1 else set()
        screens = [*turns[1:3], *only_high[1:2]]
        self.recaps = [len(HINTS & set(self.words(screen))) for screen in screens] == [1, 2, 1]

    def __call__(self, screen: str) -> Seen:
        lines = screen.split("\n")
        every, counts = set[int](), set[int]()
        for line in lines:
            every |= numbers(line)
            if wording(line) in self.count_lines:
                counts |= numbers(line)
        return Seen(self.words(screen), every, counts, self.recaps)

    def words(self, screen: str) -> list[str]:
        found: list[str] = []
        for line in screen.split("\n"):
            words = WORD.findall(line) if "!" in line else None
            if not words or (self.reminders and wording(line) in self.reminders):
                continue
            ended = not ENDINGS.isdisjoint(found)
            if ended and (line in self.opening or 0 <= max(numbers(line), default=-1) < 100):
                continue  # the next game's introduction, or a scoreboard
            if words[0] == "INVALID!":
                found.append(words[0])
            elif not set(words) >= ENDINGS:
                found += words
        return found


@once
def reader_of(program: Program) -> Reader:
    size = program.rules.size
    return Reader(size, lambda typed, secret: program.play(typed, secret=secret).screens)

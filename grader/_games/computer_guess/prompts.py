"""What an English prompt says that a reply means. Whatever is not plain is marked so."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from grader._games.computer_guess.english import AFFIRMS, NO, YES

Direction = Literal["high", "low"]  # the guess was too high, or too low
OPPOSITE: dict[Direction, Direction] = {"high": "low", "low": "high"}


class Reading(NamedTuple):
    direction: Direction
    plain: bool  # False if only custom suggests it, as for a bare "higher"


class _Phrase(NamedTuple):
    start: int
    end: int
    word: str
    reading: Reading


_PHRASE = re.compile(
    r"\b(?P<too>too[ _-]?)?(?:(?P<up>higher|greater|bigger|larger|more|above|over|up)"
    r"|(?P<down>lower|lesser|less|smaller|below|under|down)"
    r"|(?P<high>high|big|large|(?<=too )much)|(?P<low>low|small|(?<=too )little))\b",
    re.I,
)
_SUBJECT = re.compile(
    r"\b(?:(?P<secret>your (?:\w+ )?number|yours|secret(?: number)?|the number (?:that )?you\w*"
    r"|(?:real|actual|right|correct) (?:number|answer)"
    r"|(?:should i|i should|to|must|me) (?:guess|try)"
    r"|next guess|go|aim|look|(?<=[=:)-] )guess(?= $| (?:high|low)er))"
    r"|(?P<guess>(?:my|the|that|this|computer'?s) guess|(?:am|was) i|i(?: am|'m| was| guessed)"
    r"|did i (?:go|guess|aim)|i went|\d{2,})"
    r"|(?P<vague>it|that|this|(?:my|the) (?:number|answer)|mine|guess))\b",
    re.I,
)
_SENTENCES = re.compile(r"\n|(?<=[?!])\s+|(?<=[^\d.]\.)\s+|(?<=\d\d\.)\s+")
# What may stand between a subject and what is said of it. More, and it may be another's subject.
_LINK = re.compile(
    r"(?:'s|\s+(?:is|was|be|\d+|a (?:bit|little)|even|way|then|either"
    r"|are thinking of|picked|chose))*"
    r"[\s.:]*(?:[(\[]?\w[)\].]? ?[-=:]? )?",
    re.I,
)


def _subject(found: re.Match[str], sentence: str, text: str) -> str | None:
    """Whose size a comparison is about: "secret", "guess", or neither for sure."""
    than = re.match(
        r"(?: \(\w\))?(?: or \w+(?: \(\w\))?)? than (.*)", sentence[found.end() :], re.I
    )
    if than and (other := _SUBJECT.match(than[1])) and other.lastgroup != "vague":
        return "guess" if other.lastgroup == "secret" else "secret"
    before = re.sub(r"than (my |your |the )?\w+", "", sentence[: found.start()])
    if not _SUBJECT.search(before):  # a menu takes its subject from its heading
        headings = re.findall(r"^.*(?::|\.\.\.) *$", text[: text.find(sentence)], re.M)
        before = "".join(headings[-1:])
    # A subject counts if the first comparison after it follows directly.
    named = [
        subject
        for subject in _SUBJECT.finditer(before)
        if _LINK.fullmatch(_PHRASE.split(before[subject.end() :])[0])
    ]
    if len(named) > 1 and named[-1][0].isdigit():
        named.pop()  # "my guess 50 is higher"
    if named and named[-1][0].lower() == "it":
        earlier = [subject.lastgroup for subject in named if subject.lastgroup != "vague"]
        return (
            earlier[-1] if earlier else "secret" if re.search(r"\bis it \d", text, re.I) else None
        )
    return named[-1].lastgroup if named and named[-1].lastgroup != "vague" else None


def _phrases(sentence: str, text: str) -> list[_Phrase]:
    phrases = []
    for found in _PHRASE.finditer(sentence):
        kind, subject = found.lastgroup, _subject(found, sentence, text)
        size: Direction = "high" if kind in ("up", "high") else "low"
        if kind in ("high", "low"):
            reading = Reading(
                size, subject == "guess" or (bool(found["too"]) and subject != "secret")
            )
        else:
            reading = Reading(size if subject == "guess" else OPPOSITE[size], subject is not None)
        phrases.append(_Phrase(found.start(), found.end(), found[kind or 0].lower(), reading))
    return phrases


def _mentions(sentence: str, entry: str) -> list[tuple[int, int]]:
    word = re.escape(entry)
    if _PHRASE.search(entry):  # as an option, not as part of the question
        pattern = rf"(?<=['\"]){word}(?=['\"])|(?<!\w){word}(?=\s*(?:=|if\b|for\b))"
    elif entry[0].isalnum():
        pattern = (
            rf"(?<![\w'+-])(?<!between )(?<!from ){word}(?!\w|'\w| (?:to|and) \d)|(?<='){word}(?=')"
        )
    else:
        pattern = rf"(?<![\w<>=+-]){word}(?![\w<>=+-])"
    return [found.span() for found in re.finditer(pattern, sentence, re.I)]


def _labelled(sentence: str, text: str, entry: str, rival: str) -> Reading | None:
    """The phrase that a sentence puts beside `entry`: "h = too high", or "too high (h)"."""
    mentions = sorted(
        (*span, name) for name in {entry, rival} for span in _mentions(sentence, name)
    )
    phrases = [
        p
        for p in _phrases(sentence, text)
        if not any(a < p.end and p.start < b for a, b, _ in mentions)
    ]
    names = {name for _, _, name in mentions}
    if names == {entry} and len({p.reading.direction for p in phrases}) == 1:
        return max((p.reading for p in phrases), key=lambda reading: reading.plain)
    if names != {entry, rival}:
        return None
    events = sorted(
        [*((a, name) for a, _, name in mentions), *((p.start, p.reading) for p in phrases)],
        key=lambda e: e[0],
    )
    order = [what for _, what in events]
    readings = []
    for side in (order, order[::-1]):
        labels: dict[str, Reading] = {}
        for name, label in pairwise(side):
            if isinstance(name, str) and isinstance(label, Reading):
                labels.setdefault(name, label)
        if len(labels) == 2 and labels[entry].direction != labels[rival].direction:
            readings.append(labels[entry])
    return readings[0] if len({reading.direction for reading in readings}) == 1 else None


def _agreed(readings: Sequence[Reading]) -> Reading | None:
    best = [reading for reading in readings if reading.plain] or readings
    return best[0] if len(set(best)) == 1 else None


def meaning(entry: str, rival: str, text: str) -> Reading | None:
    """What `text` says that typing `entry` means. `rival` is the reply for the other direction."""
    text = re.sub(r"[(\[<](\w)[)\]>](?=[a-z])", r"\1", text.replace("\u2019", "'"))  # (h)igher
    sentences = _SENTENCES.split(text)
    phrases = [phrase for sentence in sentences for phrase in _phrases(sentence, text)]
    if entry.lower() in YES | NO:
        asked = [found for sentence in sentences if (found := _phrases(sentence, text))]
        readings = {phrase.reading for phrase in asked[-1]} if asked else set()
        reading = readings.pop() if len(readings) == 1 else None
        if reading and entry.lower() in NO:
            return Reading(OPPOSITE[reading.direction], reading.plain)
        return reading
    labels = [_labelled(sentence, text, entry, rival) for sentence in sentences]
    label = _agreed([label for label in labels if label])
    initial = re.sub(r"^too[ _-]?", "", entry.lower())
    spelt = _agreed([phrase.reading for phrase in phrases if phrase.word.startswith(initial)])
    if label and spelt and label.direction == spelt.direction:
        return max(label, spelt)  # the plain one, if either is
    return label or spelt


def means_right(entry: str, text: str) -> bool:
    """Whether the entry is a word for "right", or is offered beside one."""
    clauses = [clause for clause in re.split(r"[,;\n]| or ", text) if not _PHRASE.search(clause)]
    labelled = any(AFFIRMS.search(c) and _mentions(c, entry) and "?" not in c for c in clauses)
    return labelled or bool(AFFIRMS.fullmatch(entry))

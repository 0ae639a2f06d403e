"""Which way a reply points, by the wording of an English prompt.

A prompt is read as words of size ("too high", "smaller"), each said of the guess or of the secret.
A reply takes its meaning from the word beside it, or else from the one that it abbreviates.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .english import AFFIRMS, NO, SIZE, YES

_SUBJECT = re.compile(  # an order to guess higher says that the secret is higher
    r"(?<!not )\b(?:(?P<secret>your (?:\w+ )?number|yours|(?:the )?secret(?: number)?"
    r"|the number (?:that )?you\w*|(?:want|need)(?: a)?(?= \w+er\b)"
    r"|(?:real|actual|right|correct) (?:number|answer)|(?:should i|should|to|must|me) (?:guess|try)"
    r"|next guess|go|aim|look|(?:make|move|send) (?:it|\w+ guess)|(?<=[=:)-] )guess(?= \w+er\b))"
    r"|(?P<guess>(?:my|the|that|this|computer'?s) guess|(?<=than )guess|(?:am|was) i"
    r"|i(?: am|'m| was| guessed)|did i (?:go|guess|aim)|i went|you (?:guessed|went)"
    r"|(?<!your )guess(?= is| was)|(?<!and )(?<!to )(?<!vs )(?<!\d-)\d{2,})"
    r"|(?P<vague>it|that|this|(?:my|the) (?:number|answer)|mine|guess))\b",
    re.I,
)
_UP_TO_THE_OTHER = re.compile(r"( \(\w\))?( or \w+( \(\w\))?)?( th[ae]n\w?)? ")  # of two compared
_HEADING = re.compile(r"^.*(?::|\.\.\.) *$(?![\s\S]*\d\d)", re.M)  # with no guess shown since
_MAY_BE_THE_GUESS = re.compile(r"\b(?:is|was) my (?:guess|answer)\b(?!\W*\d)|than your\b", re.I)
_DIGIT_FOR_YES_OR_NO = re.compile(
    r"\b(\d)(?: for | ?[=:-] ?)(yes|no)(?=[,;)]? ?(?:or |and )?\d|\W*$)", re.I
)
# As in "(h)igh" and "h(igh)".
_MARKED_INITIAL = r"""(?<!\w)[(\[<'"](\w)[)\]>'"](?=[a-z])|\b(\w)\(([a-z]{2,})\)"""
_TOLD_TO_TYPE = "|".join(f"(?<={verb} )" for verb in ("say", "type", "enter", "write", "answer"))
_SIGNS = {"<": "less", ">": "greater", "": "-"}
_LINK = re.compile(  # what may stand between a subject and what is said of it
    r"(?:'s|\s+(?:is|was|be|\d+|a (?:bit|little)|even|way|then|either|are thinking of|picked"
    r"|chose))*[\s.:]*(?:[(\[]?\w[)\].]? ?[-=:]? )?",
    re.I,
)


class Reading(NamedTuple):
    too_high: bool  # of the guess
    plain: bool  # False if only custom suggests it, as for a bare "higher"

    def reversed(self, really: bool = True) -> "Reading":
        return Reading(self.too_high != really, self.plain)


def names(entry: str, text: str) -> bool:
    """Whether the text holds this entry, as a word or as the (h) of "(h)igh"."""
    word = re.escape(entry)  # a run of it, as in "=====", is decoration
    alone = rf"(?<!\w)(?<!\w')(?<!{word}){word}(?!\w|{word})"
    return not entry or bool(re.search(alone, text, re.I))


def _subject(size: re.Match[str], text: str) -> str | None:
    """Whose size is meant: "secret", "guess", or neither for sure."""
    compares = size.lastgroup in ("up", "down") or size.string.startswith(" th", size.end())
    gap = compares and _UP_TO_THE_OTHER.match(size.string, size.end())
    if gap and (other := _SUBJECT.match(size.string, gap.end())) and other.lastgroup != "vague":
        return "guess" if other.lastgroup == "secret" else "secret"
    before = re.sub(r"than (my |your |the )?\w+", "", size.string[: size.start()])
    if not _SUBJECT.search(before):  # a menu takes its subject from its heading
        before = "".join(_HEADING.findall(text.split(size.string)[0][-400:])[-1:])
    subjects = _SUBJECT.finditer(before)  # one counts if the first size after it follows directly
    linked = [s for s in subjects if _LINK.fullmatch(SIZE.split(before[s.end() :])[0])]
    named = {"number" if s[0].isdigit() else s.lastgroup: s[0].lower() for s in linked}
    if sure := [subject for subject in named if subject in ("secret", "guess")]:
        return sure[-1]
    is_it = named.get("vague") == "it" and re.search(r"\bis it \d", text, re.I)
    return "guess" if "number" in named else "secret" if is_it else None


def _reading(size: re.Match[str], text: str) -> Reading:
    subject, large = _subject(size, text), size.lastgroup in ("up", "high")
    if size.lastgroup in ("high", "low"):
        if subject == "secret" and not size["too"]:  # "go high"
            return Reading(not large, False)
        return Reading(large, subject == "guess" or (bool(size["too"]) and subject != "secret"))
    if subject is None and _MAY_BE_THE_GUESS.search(size.string):
        return Reading(large, False)
    return Reading(large == (subject == "guess"), subject is not None)


def mentions(entry: str, text: str) -> list[re.Match[str]]:
    """Where `entry` stands as something to type, and not as a word of the question."""
    word = re.escape(entry)
    pattern = rf"(?<![\w<>=+-])(?<!\w')(?<!\d\.)(?<!between )(?<!from ){word}"
    pattern += r"(?![\w<>=+]|-(?![ a-z])|'\w| (to|and) \d)"
    if SIZE.search(entry) or YES.match(entry) or NO.match(entry):
        pattern = rf"(?<=['\"]){word}(?=['\"])|(?<!\w){word}(?=\s*(?:[=:] ?\w|- |if\b|for\b))"
        pattern += rf"|(?:{_TOLD_TO_TYPE}){word}(?=\.|$)"
    return list(re.finditer(pattern, text, re.I)) if entry else []


def _labels(sentence: str, text: str, entry: str, rival: str) -> list[Reading]:
    """What is put beside the replies, as in "h = too high" or "too high (h)". All for `entry`."""
    named = [(found, name) for name in (entry, rival) for found in mentions(name, sentence)]
    events: dict[int, str | Reading] = {found.start(): name for found, name in named}
    for size in SIZE.finditer(sentence):
        if not any(found.start() < size.end() and size.start() < found.end() for found, _ in named):
            reading = _reading(size, text)
            is_a_reply = size[0].lower() in (entry.lower(), rival.lower())
            if not is_a_reply or (reading.plain and not size["too"]):  # or it is only listed
                events[size.start()] = reading
    order, ways = [events[at] for at in sorted(events)], []
    for side in (order, order[::-1]):
        pairs = [(a, b) for a, b in pairwise(side) if isinstance(a, str) and isinstance(b, Reading)]
        ways.append([r if name == entry else r.reversed() for name, r in dict(pairs[::-1]).items()])
    alone = len({event.too_high for event in order if isinstance(event, Reading)}) == 1
    whole = [max(ways, key=len)] if alone else [way for way in ways if way[1:]] or [[]]
    either_way = len({reading.too_high for way in whole for reading in way}) > 1 and whole[1:]
    return [Reading(each.too_high, False) for each in whole[0]] if either_way else whole[0]


def _agreed(readings: list[Reading]) -> Reading | None:
    best = [reading for reading in readings if reading.plain] or readings
    return best[0] if len(set(best)) == 1 else None


def _as_yes_or_no(entry: str, text: str) -> str:
    """A question may be answered by "1 for yes"."""
    labels = _DIGIT_FOR_YES_OR_NO.findall(text)
    return dict(labels).get(entry, entry) if len(dict(labels)) == 2 else entry


def _sentences(text: str, *replies: str) -> list[str]:
    """A question keeps the reply that follows it, as in "Too high? Type 1."."""
    reply = rf"(?:\w+ ){{0,2}}\W?(?:{'|'.join(map(re.escape, replies))})(?:['\"\]]?[.,;]|\)|\W?$)"
    ends = rf"\n|(?<=[?!])\s+(?!\s|{reply})|(?<=\w\w\.)\s+|(?<=[')]\.)\s+"
    return [each[:400] for each in re.split(ends, text, flags=re.I | re.M)[-60:]]


def meaning(entry: str, rival: str, text: str) -> Reading | None:
    """What `text` says that typing `entry` means. `rival` is the reply for the other direction.

    A plain reading can cost points, so it needs a second witness: both replies must be labelled,
    or be spelt by words near the prompt.
    """
    text = re.sub(r"\( (\S+) \)", r"(\1)", re.sub("  +", " ", text))
    text = re.sub(r"(?<!\w)\((\w)\)(?=\1[a-z])", r"\1 = ", text, flags=re.I)  # "(h)high"
    text = re.sub(_MARKED_INITIAL, r"\1\2\3", text)
    if {entry, rival}.isdisjoint("<>"):  # "Is yours > 50?"
        text = re.sub(r"(?<=\w) ([<>]) (?=\d)", lambda sign: f" {_SIGNS[sign[1]]} than ", text)
    entry, rival = (_as_yes_or_no(each, text) for each in (entry, rival))
    sentences = _sentences(text, entry, rival)
    labels = [label for each in sentences for label in _labels(each, text, entry, rival)]
    sizes = [size for sentence in sentences for size in SIZE.finditer(sentence)]
    if any(size.string[: size.start()].lower().endswith(("not ", "n't ")) for size in sizes):
        return None
    near = [*dict.fromkeys(size.string for size in reversed(sizes))][:2]
    if yes_or_no := YES.fullmatch(entry) or NO.fullmatch(entry):  # to the last question
        ways = [(size, not NO.match(entry)) for size in sizes if size.string == near[0]]
    else:
        one, other = (_SIGNS.get(e, re.sub("^too.", "", e.lower())) for e in (entry, rival))
        words = [(size, size[size.lastgroup or 0].lower()) for size in sizes]
        ways = [(size, e == one) for size, w in words for e in (one, other) if w.startswith(e)]
    spelt = {size: _reading(size, text).reversed(not own) for size, own in ways}
    if label := _agreed(labels):
        spelt = {size: each for size, each in spelt.items() if each.too_high == label.too_high}
    if not (reading := _agreed([*labels, *spelt.values()])):
        return None
    witnesses = [*labels, *(each for size, each in spelt.items() if size.string in near)]
    agreeing = [each for each in witnesses if each.too_high == reading.too_high]
    plain = any(each.plain for each in agreeing) and (yes_or_no or agreeing[1:])
    return Reading(reading.too_high, bool(plain))


def _by_their_order(entry: str, rival: str, text: str) -> Reading | None:
    """As in "Too high, too low or right? (1, 2 or 3)", where no reply says anything itself."""
    last = "\n".join(_sentences(text, entry, rival)[-2:])
    ways = [_reading(size, text).too_high for size in SIZE.finditer(last)]
    own, other = (mentions(name, last) for name in (entry, rival))
    if sorted(ways) == [False, True] and len(own) == len(other) == 1:
        return Reading(ways[own[0].start() > other[0].start()], False)
    return None


def plainest_meaning(entry: str, rival: str, texts: Sequence[str]) -> Reading | None:
    """The first plain reading of these texts, or else the first of any sort."""
    first = None
    for text in filter(None, dict.fromkeys(texts)):
        if (reading := meaning(entry, rival, text)) and reading.plain:
            return reading
        first = first or reading
    return first or _by_their_order(entry, rival, texts[0])


def labels_as_right(entry: str, text: str) -> bool:
    return labels_as(AFFIRMS, entry, text)


def labels_as(sort: re.Pattern[str], entry: str, text: str) -> bool:
    """Whether a word of this sort stands in one clause with the entry, as in "1 for yes"."""
    text = re.sub(r"\S*[^\s,]/\S+", "", text)  # a list such as "(h/l/e)" labels none
    for clause in re.split(r"[,;?/\n]| or |(?<=[a-z][a-z ][A-Za-z])\. ", text):
        words = {word[0].lower() for word in sort.finditer(clause)}
        # Another lone letter may be a word, as `y` is in Spanish.
        is_label = entry.lower() in words or any(word[1:] for word in words)
        if is_label and not SIZE.search(clause) and mentions(entry, clause):
            return True
    return False

"""Work that is named by hand, fits nobody, and yet may be a second hand-in of somebody's.

`ada.py`, `Quill v2.py` and `Ada Quil.py` are too little to credit to Ada Quill, and too much to
upload her other file's grade without asking.
"""

import difflib
import re
from collections import defaultdict

from grader._classroom.intake.hand_in import Submission
from grader._classroom.sheets.matching import ids_of
from grader._classroom.sheets.name_forms import spellings, squashed, words_of

_FIX = "If so, name it by that student's username. If not, put its student on a --roster."
_MOST_COMPARED = 50  # with more unknown hand-ins than this, the table is of another class


def doubt_lookalikes(hand_ins: dict[str, Submission], listed: set[str]) -> None:
    """`listed` are the keys that a table knows. One that was only renamed is removed."""
    unknown = [each for key, each in hand_ins.items() if not each.number and key not in listed]
    names: dict[str, set[str]] = defaultdict(set)
    for key, each in hand_ins.items() if unknown else ():
        for person in filter(None, [*each.people, each.account]):
            for name in (*spellings(person.name), *map(squashed, ids_of(person).values())):
                names[name].add(key)
    for each in unknown:
        # In a plain folder with no table, everybody is unknown, and only equal names say anything.
        is_few = len(unknown) <= _MOST_COMPARED and (
            len(unknown) < len(hand_ins) or each.is_withdrawn
        )
        plain = re.sub(r" ?\(\d\)$", "", each.key)
        equal = {key for name in spellings(plain) for key in names.get(name, ())}
        theirs = [name for name, keys in names.items() if keys != {each.key}] if is_few else []
        alike = {key for name in _alike(each.key, theirs) for key in names[name]}
        others = [hand_ins[key] for key in sorted((equal | alike) & hand_ins.keys() - {each.key})]
        renamed = [
            one for one in others if set(each.content) <= set(one.content) and not one.is_withdrawn
        ]
        if each.is_withdrawn and renamed:
            del hand_ins[each.key]
            for other in renamed:
                other.former_keys = [*other.former_keys, each.key]
            continue
        for other in others:
            if other.key in equal or other.number or other.key in listed:
                other.doubt = other.doubt or f"{each.key} may be this student's work too. {_FIX}"


def _alike(text: str, names: list[str]) -> set[str]:
    """`names` are squashed, with each word of a name leading in turn."""
    whole, digits = squashed(text), re.findall(r"\d+", text)
    words = [word for word in words_of(text) if len(word) > 2]
    # Without words such as "final" or "game", which are in nobody's name.
    part = "".join(word for word in words if word.isalpha() and any(word in name for name in names))
    found = {name for name in names if name in words or (len(name) > 5 and name in whole)}
    if len(part) > 2:
        found |= {name for name in names if name.startswith(part) or name.endswith(part)}
    found |= set(difflib.get_close_matches(whole, names, n=5, cutoff=0.8))
    # student12 is not student1.
    return {
        name
        for name in found
        if not (digits and re.search(r"\d", name)) or re.findall(r"\d+", name)[0] in digits
    }

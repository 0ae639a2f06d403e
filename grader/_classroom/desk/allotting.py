"""Which marker gets which students."""

from collections import Counter, defaultdict

from grader._classroom.records import Student
from grader._classroom.sheets.marks import digest
from grader._classroom.sheets.sections import sections_of
from grader._data.errors import UserError

_NO_SECTION = "No section"

Lots = dict[str, list[str]]  # the keys of students who stay together, under a name


def allot(
    students: list[Student], markers: list[str], by_section: bool, earlier: dict[str, str]
) -> dict[str, str]:
    """Each student's marker, by key. Those in `earlier` keep theirs."""
    asked = _parse(markers)
    if by_section or any(asked.values()):
        lots = _sections(students)
    elif asked:
        lots = {student.key: [student.key] for student in students}
    else:
        raise UserError("Name the markers, as in `grader share DIR Sam Kim`, or add --by-section.")
    takers = {lot: earlier[key] for lot, keys in lots.items() for key in keys if key in earlier}
    takers |= _takers(asked, sorted(lots)) if asked else {lot: lot for lot in lots}
    _deal_the_rest(lots, takers, [name for name, sections in asked.items() if not sections])
    return {key: takers[lot] for lot, keys in lots.items() for key in keys}


def _sections(students: list[Student]) -> Lots:
    lots = defaultdict(list)
    for key, sections in sections_of(students).items():
        lots[sections[0] if sections else _NO_SECTION].append(key)
    if set(lots) == {_NO_SECTION}:
        raise UserError(
            "Nobody has a section. Grade with a --roster or --gradebook that has a Section column."
        )
    return lots


def _deal_the_rest(lots: Lots, takers: dict[str, str], markers: list[str]) -> None:
    """The largest lot goes to whoever has the fewest students, and so on."""
    loads = Counter(marker for lot, marker in takers.items() for _ in lots[lot])
    # Equal lots go in the order of a digest, which no marker can predict from the class list.
    for lot in sorted(lots.keys() - takers.keys(), key=lambda lot: (-len(lots[lot]), digest(lot))):
        if not markers:
            raise UserError(f"Nobody marks {lot!r}. Add it to a marker, or name one more.")
        takers[lot] = min(markers, key=loads.__getitem__)
        loads[takers[lot]] += len(lots[lot])


def _parse(markers: list[str]) -> dict[str, str]:
    asked: dict[str, list[str]] = {}
    for text in markers:
        name, _, sections = (part.strip() for part in text.partition("="))
        if not name or "," in name:
            raise UserError(f"{text!r} is not one marker's name. Put a space between markers.")
        asked.setdefault(name, []).append(sections)
    return {name: ",".join(filter(None, sections)) for name, sections in asked.items()}


def _takers(asked: dict[str, str], sections: list[str]) -> dict[str, str]:
    """Who has asked for each section."""
    known = {section.casefold(): section for section in sections}
    takers: dict[str, str] = {}
    for name, text in asked.items():
        # A section's own name may hold a comma.
        for written in [text] if text.casefold() in known else filter(None, text.split(",")):
            if (section := known.get(written.strip().casefold())) is None:
                raise UserError(
                    f"There is no section {written!r}. There are: {'; '.join(sections)}."
                )
            if takers.setdefault(section, name) != name:
                raise UserError(f"{section!r} is given to both {takers[section]} and {name}.")
    return takers

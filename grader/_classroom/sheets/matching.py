"""Telling which people in a roster or gradebook a submission belongs to, without guessing."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from grader._classroom.records import Person, Student
from grader._classroom.sheets.name_forms import spellings, squashed
from grader._classroom.sheets.roster import Member

_IDS = ("lms_id", "student_id", "username", "email")


class Matching(Struct, kw_only=True):
    """Students are given by key, and people by their place in the list."""

    matched: dict[str, list[int]]  # several for group work; nobody is matched to two students
    ambiguous: dict[str, list[int]]  # the candidates; a group may be in `matched` as well
    unmatched: list[str]  # students who are nowhere in the list
    absent: list[int]  # people whom no submission could belong to


class _Claim(Struct, frozen=True):
    student: str
    by_id: bool


def match_people(students: list[Student], people: list[Person]) -> Matching:
    """By ids first. A name counts only when it fits one person, whom nobody else claims."""
    index = _Index(people)
    claims: dict[int, set[_Claim]] = defaultdict(set)
    doubts: dict[str, set[int]] = defaultdict(set)
    for student in students:
        for person in student.people or [Person(name=student.key)]:
            members = index.in_group(person)
            by_id = members or index.with_id(person)
            found = by_id or index.with_name(person)
            if members or len(found) == 1 or (by_id and len({people[at] for at in found}) == 1):
                for place in found:
                    claims[place].add(_Claim(student.key, bool(by_id)))
            elif found:
                doubts[student.key] |= found

    matched: dict[str, list[int]] = defaultdict(list)
    for place, rivals in sorted(claims.items()):
        strongest = {claim.student for claim in rivals if claim.by_id}
        strongest = strongest or {claim.student for claim in rivals}
        for key in {claim.student for claim in rivals}:
            if strongest == {key}:
                matched[key].append(place)
            else:
                doubts[key].add(place)
    possible = set(claims).union(*doubts.values())
    return Matching(
        matched=dict(matched),
        ambiguous={key: sorted(places) for key, places in sorted(doubts.items())},
        unmatched=[s.key for s in students if s.key not in matched and s.key not in doubts],
        absent=[place for place in range(len(people)) if place not in possible],
    )


class _Index:
    """Look-ups that keep matching linear in the size of the class."""

    def __init__(self, people: list[Person]) -> None:
        self.people = people
        self.places: dict[tuple[str, str], set[int]] = defaultdict(set)
        for place, person in enumerate(people):
            keys = [*_ids(person).items(), *(("name", each) for each in spellings(person.name))]
            keys.append(("mailbox", _plain_id(person.email.partition("@")[0])))
            if isinstance(person, Member):
                keys.append(("group", squashed(person.group)))
            for key in keys:
                self.places[key].add(place)

    def find(self, keys: Iterable[tuple[str, str]]) -> set[int]:
        return {place for key in keys if key[1] for place in self.places.get(key, ())}

    def in_group(self, person: Person) -> set[int]:
        """Before ids, as the number in a Moodle group's folder may be some participant's too."""
        name = squashed(person.name)
        if name.isdigit() or self.find([("name", name)]):
            return set()
        return self.find([("group", name)])

    def with_id(self, person: Person) -> set[int]:
        """Ids that point to different people give them all, and so leave the match in doubt."""
        found = [places for key in _ids(person).items() if (places := self.find([key]))]
        return (set.intersection(*found) or set.union(*found)) if found else set()

    def with_name(self, person: Person) -> set[int]:
        """A folder's name may be a name, a username, a student number or an address."""
        handles = {_plain_id(person.name), _plain_id(person.username)}
        kinds = ("student_id", "username", "email", "mailbox")
        keys = [(kind, handle) for kind in kinds for handle in handles]
        keys.append(("name", squashed(person.name)))
        if not _ids(person):
            keys.append(("lms_id", _plain_id(person.name)))
        found = {place for place in self.find(keys) if not _differ(person, self.people[place])}
        # A plain roster's "id" may be the LMS's own: enough to tell two of one name apart.
        return found & self.find([("student_id", _plain_id(person.lms_id))]) or found


def _plain_id(text: str) -> str:
    """Spreadsheets drop a number's leading zeros."""
    text = text.strip().casefold()
    return text.lstrip("0") or "0" if text.isdigit() else text


def _ids(person: Person) -> dict[str, str]:
    return {kind: _plain_id(value) for kind in _IDS if (value := getattr(person, kind))}


def _differ(one: Person, other: Person) -> bool:
    """Two people of one name are told apart by an id. One person may well have two addresses."""
    ours, theirs = _ids(one), _ids(other)
    return any(ours[kind] != theirs[kind] for kind in (ours.keys() & theirs.keys()) - {"email"})

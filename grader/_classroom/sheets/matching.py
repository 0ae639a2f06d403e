"""Telling which people in a roster or gradebook a submission belongs to, without guessing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from grader._classroom.records import GuessedPerson, Person
from grader._classroom.sheets.name_forms import masked, spellings, squashed

_IDS = ("lms_id", "student_id", "username", "email")


class Claim(Struct, frozen=True):
    """Whom one hand-in names, by their places in the list."""

    sure: dict[int, bool]  # and whether by an id
    perhaps: set[int]
    is_group: bool


class Matching(Struct, kw_only=True):
    """Hand-ins are given by key, and people by their place in the list."""

    matched: dict[str, list[int]]  # several for group work; nobody is matched to two hand-ins
    ambiguous: dict[str, list[int]]  # the candidates; a group may be in `matched` as well
    unmatched: list[str]  # hand-ins that fit nobody in the list
    absent: list[int]  # people whom no hand-in could belong to


def claims_of(hand_ins: Mapping[str, list[Person]], people: Sequence[Person]) -> dict[str, Claim]:
    """By groups first, then by ids. A name counts only when it fits one person."""
    index, claims = _Index(people), {}
    for key, named in hand_ins.items():
        sure: dict[int, bool] = {}
        perhaps: set[int] = set()
        is_group = False
        for person in named:
            members = index.in_group(person)
            by_id = members or index.with_id(person)
            found = by_id or index.with_name(person)
            distinct = {people[at].group if members else people[at] for at in found}
            if len(distinct) == 1 and (by_id or len(found) == 1):
                sure |= dict.fromkeys(found, bool(by_id))
            else:
                perhaps |= found or index.misread(person)
            is_group |= bool(members)
        claims[key] = Claim(sure, perhaps, is_group)
    return claims


def match_people(hand_ins: Mapping[str, list[Person]], people: Sequence[Person]) -> Matching:
    """Somebody whom two hand-ins name is matched to neither, unless just one has their id."""
    claims = claims_of(hand_ins, people)
    rivals: dict[int, dict[str, bool]] = defaultdict(dict)
    for key, claim in claims.items():
        for place, by_id in claim.sure.items():
            rivals[place][key] = by_id
    doubts = {key: set(claim.perhaps) for key, claim in claims.items()}
    matched: dict[str, list[int]] = defaultdict(list)
    for place, keys in sorted(rivals.items()):
        strongest = [key for key, by_id in keys.items() if by_id] or list(keys)
        for key in keys:
            if strongest == [key]:
                matched[key].append(place)
            else:
                doubts[key].add(place)
    possible = set(rivals).union(*doubts.values())
    return Matching(
        matched=dict(matched),
        ambiguous={key: sorted(places) for key, places in sorted(doubts.items()) if places},
        unmatched=[key for key in hand_ins if key not in matched and not doubts[key]],
        absent=[place for place in range(len(people)) if place not in possible],
    )


class _Index:
    """Look-ups that keep matching linear in the size of the class."""

    def __init__(self, people: Sequence[Person]) -> None:
        self.people = people
        self.guessed: list[int] = []
        self.places: dict[tuple[str, str], set[int]] = defaultdict(set)
        for place, person in enumerate(people):
            keys = [*ids_of(person).items(), *(("name", each) for each in spellings(person.name))]
            keys.append(("mailbox", _plain_id(person.email.partition("@")[0])))
            keys.append(("group", squashed(person.group)))
            if person.username:  # some sites put it before the name
                keys.append(("name", squashed(person.username + person.name)))
            if isinstance(person, GuessedPerson):
                self.guessed.append(place)
                keys += [("masked", each) for each in spellings(masked(person.name))]
            for key in keys:
                self.places[key].add(place)

    def find(self, keys: Iterable[tuple[str, str]]) -> set[int]:
        return {place for key in keys if key[1] for place in self.places.get(key, ())}

    def in_group(self, person: Person) -> set[int]:
        """A Person with only a group stands for the group. A download's name may be one too."""
        is_named = bool(person.name or ids_of(person))
        name = person.name if is_named else person.group
        found = self.find([("group", squashed(name))])
        if (
            found
            and is_named
            and (self.with_name(person) or (name.isdigit() and not person.lms_id))
        ):
            return set()
        return {at for at in found if self.people[at].group == name} or found

    def with_id(self, person: Person) -> set[int]:
        """Ids that point to different people give them all, and so leave the match in doubt."""
        found = [places for key in ids_of(person).items() if (places := self.find([key]))]
        return (set.intersection(*found) or set.union(*found)) if found else set()

    def with_name(self, person: Person) -> set[int]:
        """A folder's name may be a name, a username, a student number or an address."""
        handles = {_plain_id(person.name), _plain_id(person.username)}
        kinds = ("student_id", "username", "email", "mailbox")
        keys = [(kind, handle) for kind in kinds for handle in handles]
        keys += [("name", each) for each in spellings(person.name)]
        if not ids_of(person):
            keys.append(("lms_id", _plain_id(person.name)))
        found = self.find(keys) or self.find([("masked", squashed(masked(person.name)))])
        found = {place for place in found if not _differ(person, self.people[place])}
        # A plain roster's "id" may be the LMS's own: enough to tell two of one name apart.
        return found & self.find([("student_id", _plain_id(person.lms_id))]) or found

    def misread(self, person: Person) -> set[int]:
        """Those who could have this name, if a wrong encoding garbled theirs beyond masking."""
        letters = Counter(squashed(person.name))
        return {
            at
            for at in self.guessed
            if (plain := Counter(squashed(self.people[at].name.encode("ascii", "ignore").decode())))
            <= letters
            and (plain or not person.name.isascii())
            and not _differ(person, self.people[at])
        }


def describe(person: Person) -> str:
    identity = person.username or person.student_id or person.lms_id or person.email
    return f"{person.name} ({identity})" if person.name and identity else person.name or identity


def _plain_id(text: str) -> str:
    """Spreadsheets drop a number's leading zeros."""
    text = text.strip().casefold()
    return text.lstrip("0") or "0" if text.isdigit() else text


def ids_of(person: Person) -> dict[str, str]:
    return {kind: _plain_id(value) for kind in _IDS if (value := getattr(person, kind))}


def _differ(one: Person, other: Person) -> bool:
    """Two people of one name are told apart by an id. One person may well have two addresses."""
    ours, theirs = ids_of(one), ids_of(other)
    return any(ours[kind] != theirs[kind] for kind in (ours.keys() & theirs.keys()) - {"email"})

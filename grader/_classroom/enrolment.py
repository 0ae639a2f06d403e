"""From hand-ins to students: who each one is, which are one person's, and who is missing.

The roster and the gradebook are consulted in turn, and each adds what it knows to the people of the
hand-ins that it fits. Hand-ins that name the same people become one. Where that is likely but not
sure, both get a `doubt`, which keeps them out of every upload.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from msgspec.structs import asdict, replace

from grader._classroom.intake.hand_in import Download, Submission, as_one, key_of
from grader._classroom.lookalikes import doubt_lookalikes
from grader._classroom.records import GuessedPerson, Person, Student
from grader._classroom.sheets.matching import Matching, claims_of, describe, match_people
from grader._classroom.sheets.name_forms import masked, spellings, squashed, words_of

HandIns = dict[str, Submission]  # by key


def enrol(
    download: Download, roster: Sequence[Person], gradebook: Sequence[Person]
) -> tuple[list[tuple[Submission, Student]], list[str]]:
    """Also gives notes. A gradebook may hold other sections too, so it makes nobody missing."""
    # Work that is added by hand may bear the very username that is Blackboard's key.
    by_key = defaultdict(list)
    for each in download.submissions:
        by_key[each.key].append(replace(each, account=each.people[0]))
    hand_ins = {key: as_one(parts) for key, parts in by_key.items()}
    participants = [each for each in (*roster, *gradebook) if each.lms_id]
    is_group_work = download.lms == "moodle" and any(each.group for each in participants)
    if is_group_work:
        _mark_moodle_groups(hand_ins, participants)

    listed: set[str] = set()
    # The roster comes again, since the gradebook may add the name or username that it goes by.
    for people in filter(None, (roster, gradebook, gradebook and roster)):
        hand_ins = _joined(hand_ins, people, download.lms)
        listed |= _name(hand_ins, people)
    if not roster and not gradebook:
        accounts = [each.people[0] for each in hand_ins.values() if each.number]
        hand_ins = _joined(hand_ins, accounts, download.lms)
    doubt_lookalikes(hand_ins, listed)
    if download.lms == "canvas":
        _doubt_canvas_groups(hand_ins)

    notes = [f"{key}: {each.doubt}" for key, each in hand_ins.items() if each.doubt]
    for people, title in ((roster, "roster"), (gradebook, "gradebook")):
        matching = match_people({key: each.people for key, each in hand_ins.items()}, people)
        notes += _about_doubts(hand_ins, matching, people, title)
        if people is roster and roster:
            notes += _add_missing(hand_ins, matching, roster)
    drafts = [k for k, each in hand_ins.items() if each.account and each.people[0].is_draft]
    notes += _listing("A draft that was never submitted", hand_ins, drafts)
    if kept := [key for key, each in hand_ins.items() if each.is_withdrawn]:
        notes.append(f"Kept from an earlier download, until --forget: {', '.join(kept)}.")
    ordered = sorted(hand_ins.values(), key=lambda each: (each.key.casefold(), each.key))
    return [(each, _student(each, is_group_work)) for each in ordered], notes


def _mark_moodle_groups(hand_ins: HandIns, participants: list[Person]) -> None:
    """A folder's number is then a group's, unless the folder also bears that participant's name."""
    names = {each.lms_id: spellings(each.name) for each in participants}
    groups = {squashed(each.group) for each in participants}
    for each in hand_ins.values():
        name = each.people[0].name
        is_theirs = any(own in squashed(name) for own in names.get(each.number, ()))
        if each.number and (squashed(name) in groups or not is_theirs):
            each.people, each.is_group = [Person(group=name)], True


def _joined(hand_ins: HandIns, people: Sequence[Person], lms: str) -> HandIns:
    """Two of an LMS's numbers are two students, but Canvas numbers a group by any member."""
    claims = claims_of({key: each.people for key, each in hand_ins.items()}, people)
    alike: dict[object, list[Submission]] = defaultdict(list)
    for key, claim in claims.items():
        whose = key if claim.perhaps or not claim.sure else frozenset(claim.sure)
        alike[whose].append(hand_ins[key])
    joined = []
    for parts in alike.values():
        is_one_group = lms == "canvas" and all(claims[each.key].is_group for each in parts)
        is_one = is_one_group or sum(bool(each.number) for each in parts) <= 1
        joined += [as_one(parts)] if is_one else parts
    return {each.key: each for each in joined}


def _name(hand_ins: HandIns, people: Sequence[Person]) -> set[str]:
    """Add what the table knows. Gives the keys that it knows."""
    named = {key: each.people for key, each in hand_ins.items()}
    claims, matched = claims_of(named, people), match_people(named, people).matched
    for key, each in hand_ins.items():
        theirs = [people[place] for place in sorted(claims[key].sure)]
        if claims[key].is_group and theirs:
            each.people, each.is_group = theirs, True
        elif key in matched and len(each.people) == 1:
            each.people = [_filled(each.people[0], theirs[0], each.account)]
            each.former_keys = [*each.former_keys, *([] if each.is_group else [_key(theirs[0])])]
        elif key in matched:
            own = claims_of({str(at): [one] for at, one in enumerate(each.people)}, theirs)
            each.people = [
                _filled(one, theirs[min(claim.sure)], each.account) if claim.sure else one
                for one, claim in zip(each.people, own.values(), strict=True)
            ]
    return set(matched)


def _filled(ours: Person, theirs: Person, account: Person | None) -> Person:
    """A table's word counts for more than the download's, but for the id that grades go back by."""
    known, given = asdict(ours), asdict(account or Person())
    new = {
        name: value
        for name, value in asdict(theirs).items()
        if value and known[name] in ("", False, given[name])
    }
    if ours.lms_id:
        new.pop("lms_id", None)
        if theirs.lms_id and not theirs.name:  # anonymous marking: the key is the only name
            new["name"] = ""
    if (
        isinstance(theirs, GuessedPerson)
        and squashed(masked(ours.name)) in spellings(masked(theirs.name))
        and " " in ours.name
    ):
        new.pop("name", None)
    return replace(ours, **new)


def _doubt_canvas_groups(hand_ins: HandIns) -> None:
    """A group's file bears the group's name and one member's id."""
    not_their_name = defaultdict(list)
    for each in hand_ins.values():
        ids = [person.lms_id for person in each.people]
        if each.is_group and all(ids) and each.number not in ("", *ids):
            each.doubt = f"User {each.number} handed it in, but is not in this group on the roster."
        elif each.account and not each.is_group:
            name, words = each.account.name, words_of(each.people[0].name)
            if name != each.people[0].name and not any(
                word in squashed(name) for word in words if word[1:]
            ):
                not_their_name[name].append(each)
    for name, several in not_their_name.items():
        for each in several if len(several) > 1 else ():
            each.doubt = f"{name} may be a group that handed in twice. Give a roster with groups."


def _about_doubts(
    hand_ins: HandIns, matching: Matching, people: Sequence[Person], title: str
) -> list[str]:
    notes = []
    for key, places in matching.ambiguous.items():
        note = f"In the {title}, this may be {' or '.join(describe(people[at]) for at in places)}."
        if any(isinstance(people[at], GuessedPerson) for at in places):
            note += f" The {title}'s encoding is not sure: save it as CSV UTF-8."
        hand_ins[key].notes = [*hand_ins[key].notes, note]
        notes.append(f"{key}: {note}")
    return notes


def _add_missing(hand_ins: HandIns, matching: Matching, roster: Sequence[Person]) -> list[str]:
    for place in matching.absent:
        key = base = _key(roster[place])
        numbers = count(2)
        while key in hand_ins:
            key = f"{base} #{next(numbers)}"
        hand_ins[key] = Submission(key=key, number=roster[place].lms_id, people=[roster[place]])
    return _listing("Not on the roster", hand_ins, matching.unmatched)


def _listing(remark: str, hand_ins: HandIns, keys: list[str]) -> list[str]:
    """Notes it for each of them, and gives one note for the class."""
    for key in keys:
        hand_ins[key].notes = [*hand_ins[key].notes, f"{remark}."]
    return [f"{remark}: {', '.join(keys)}."] if keys else []


def _student(hand_in: Submission, is_group_work: bool) -> Student:
    return Student(
        key=hand_in.key,
        slug="",
        people=hand_in.people,
        late=hand_in.late,
        submitted=hand_in.submitted,
        notes=list(hand_in.notes),
        account=hand_in.account,
        number="" if hand_in.is_group or is_group_work else hand_in.number,
        former_keys=sorted(set(hand_in.former_keys) - {hand_in.key}),
        lms_name=hand_in.lms_name,
        doubt=hand_in.doubt,
    )


def _key(person: Person) -> str:
    number = person.lms_id or person.student_id or person.username or person.email
    return key_of(person.name, number)

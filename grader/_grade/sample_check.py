"""The check that plays an assignment's transcripts."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from grader._data.results import Turn
from grader._grade.assignment import Assignment, Check
from grader._play.expectations import cannot_tell, expect
from grader._play.following import Follower, play_script
from grader._play.game import Game
from grader._play.glossary import Glossary
from grader._play.judging import expect_games
from grader._play.program import Program
from grader._play.rules import Rules, has_ended
from grader._play.starts import Start
from grader._play.transcripts import Transcript
from grader._play.verdicts import Verdict

ID = "sample-games"
_RANGE = re.compile(r"\d+ (to|and) \d+")  # as in "INVALID: take 1 to 3", which is only wording
EVERY_CHECK = ("*",)


def sample_games(
    *,
    points: float,
    words: Sequence[str] = (),
    ignoring: Collection[str] = (),
    compare: Callable[[Program, Transcript], None] | None = None,
) -> Check:
    """Play every transcript, and judge it by its graded `words`, by `compare`, or by the rules.

    By the rules, the minor demands of the checks in `ignoring` are not made.
    """
    title, hint = "The sample games go as they should.", "Compare the two sides at the marked turn."
    return Check(ID, title, points, _SampleGames(words, ignoring, compare), hint, EVERY_CHECK)


@dataclass(frozen=True)
class _SampleGames:
    words: Sequence[str]
    ignoring: Collection[str]
    compare: Callable[[Program, Transcript], None] | None

    def __call__(self, program: Program) -> None:
        samples = sorted(program._grading.transcripts, key=lambda t: (t.hidden, len(t.turns)))
        if not samples:
            cannot_tell("The assignment has no transcripts to play.")
        rules = None if self.words or self.compare else program._grading.rules
        if ruled := [sample for sample in samples if rules and not sample.exact]:
            scripts = [(sample.inputs, _start(sample, rules)) for sample in ruled]
            try:
                expect_games(program, ID, scripts, ignoring=self.ignoring)
            except Verdict as verdict:
                raise _in_sample(verdict, ruled[verdict.script]) from None
        for sample in samples:
            read = _as_read(sample, program._grading.glossary)
            try:
                if sample.exact:
                    _exactly(program, read)
                elif self.compare:
                    self.compare(program, read)
                elif not rules:
                    _by_words(program, read, self.words)
            except Verdict as verdict:
                raise _in_sample(verdict, sample) from None


def graded_words(assignment: Assignment) -> Sequence[str]:
    judges = [check.judge for check in assignment.checks if isinstance(check.judge, _SampleGames)]
    return assignment.words or [word for judge in judges for word in judge.words]


def _as_read(sample: Transcript, glossary: Glossary) -> Transcript:
    turns = [Turn(glossary.read(turn.shown), turn.typed) for turn in sample.turns]
    return structs.replace(sample, turns=turns)


def start_with(draws: Sequence[Any], rules: Any) -> Start:
    """A transcript has draws of its own, and is otherwise like the rules' first start."""
    first = rules.starts[0] if rules and isinstance(rules.starts[0], Start) else Start()
    return replace(first, draws=draws or first.draws)


def _start(sample: Transcript, rules: Any) -> Any:
    if sample.draws:
        return start_with(sample.draws, rules)
    return rules.starts[0] if rules and sample.secret is None else sample.secret


def _play(program: Program, sample: Transcript) -> Game:
    return play_script(program, sample.inputs, _start(sample, program._grading.rules))


def _in_sample(verdict: Verdict, sample: Transcript) -> Verdict:
    if verdict.root:
        return verdict.revised(hidden=sample.hidden)
    message = f'In "{sample.title}": {verdict.message}'
    return verdict.revised(hidden=sample.hidden, message=message, expected=sample.turns)


def breach_in(assignment: Assignment, sample: Transcript) -> str | None:
    """How a transcript itself goes against the rules, so that no right program could match it."""
    rules: Rules[Any] | None = assignment.rules
    judges = [check.judge for check in assignment.checks if isinstance(check.judge, _SampleGames)]
    if rules is None or not judges or judges[0].compare:
        return None
    follower = Follower(rules, rules.reader(lambda entries, start: []))
    screens = [assignment._glossary.read(turn.shown) for turn in sample.turns]
    for over in (True, False):  # a transcript may stop in mid-game
        followed = follower.follow_screens(screens, sample.inputs, _start(sample, rules), over)
        breaches = [breach for breach in followed.breaches(judges[0].ignoring) if breach.at]
        if not breaches:
            return None
    for demand, at in breaches:
        [node, *_] = followed.nodes[at - 1].step(sample.inputs[at - 1])[1]
        unmet, if_blank = (
            node.unmet(follower.screen(screens[at], False)),
            node.unmet(follower.blank),
        )
        # A screen that was left out says nothing, right or wrong.
        if unmet != if_blank and demand.holds is not has_ended:
            message = assignment._glossary.say(demand.message)
            return f"After entry {at}, [[{sample.inputs[at - 1]}]]: {message}"
    return None


def _lines(screen: str) -> list[str]:
    return [line.rstrip() for line in screen.rstrip().split("\n")]


def _exactly(program: Program, sample: Transcript) -> None:
    game = _play(program, sample)
    for number, turn in enumerate(sample.turns):
        same = _lines(game.screen(number)) == _lines(turn.shown)
        expect(same, "the text must be exactly the sample's.", game, at=number)
    game.expect_no_crash()


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))


def _by_words(program: Program, sample: Transcript, words: Sequence[str]) -> None:
    game = _play(program, sample)
    # Not the first screen: an introduction may mention any word, or none.
    for number, turn in enumerate(sample.turns[1:], 1):
        screen = game.screen(number)
        for word in words:
            lines = [line for line in turn.shown.split("\n") if word in line]
            expect(not lines or word in screen, f"`{word}` should appear.", game, at=number)
            expect(lines or word not in screen, f"`{word}` should not appear.", game, at=number)
            for value in sorted(_numbers(_RANGE.sub("", " ".join(lines)))):
                shown = value in _numbers(screen)
                expect(shown, f"`{word}` should come with the number {value}.", game, at=number)
    game.expect_no_crash()

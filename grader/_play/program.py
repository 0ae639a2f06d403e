"""A student's program, as a check sees it."""

import ast
import copy
import marshal
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import wraps
from typing import Any, TypeVar

from msgspec.structs import replace

from grader._data.code import Code
from grader._play.functions import Functions
from grader._play.game import Game, revive
from grader._play.transcripts import Transcript
from grader._play.verdicts import Verdict, cannot_tell
from grader._run.instrument import parse
from grader._run.protocol import Options, Script, Site
from grader._run.runner import Runner

T = TypeVar("T")
Key = tuple[Any, ...]  # of a game that has been played


def _play_key(inputs: Sequence[str], secret: int | None) -> Key:
    return (secret, *inputs)


def _call_key(function: str, arguments: Sequence[object], inputs: Sequence[str]) -> Key:
    return (function, repr(arguments), *inputs)


class Sitting:
    """What all views of one program share while it is graded."""

    def __init__(self) -> None:
        self.declared: str | None = None  # by the instructor
        self.private_seed: int | None = None
        self.transcripts: list[Transcript] = []
        self.passes: Callable[[str], bool] = lambda check: False
        self.remarks: list[str] = []
        self.dialogue: str | None = None


class Program:
    """Plays games on a student's file. Each game starts fresh, in another process."""

    def __init__(
        self, runner: Runner, code: Code, functions: Mapping[str, Sequence[str]], sitting: Sitting
    ) -> None:
        self.tree: ast.Module = parse(code.source, code.name)
        helpers = [parse(source, name) for name, source in code.helpers.items()]
        self._nodes = [node for tree in (self.tree, *helpers) for node in ast.walk(tree)]
        self._functions = Functions(self.tree, helpers, functions)
        self._runner = runner
        self._code = code
        self._sitting = sitting
        self._options = Options(sites=True)
        self._warm_up: list[str] = []
        self._closings: frozenset[Site] = frozenset()
        self._stuck: Game | None = None  # at a question before the game
        self._entry: str | None = None
        self._played: dict[Key, Game] = {}
        self._memo: dict[object, Any] = {}
        runner.links = self._functions.links(self._nodes)

    def play(self, inputs: Sequence[str], *, secret: int | None = None) -> Game:
        """Run the program and type `inputs`. A number that it draws at random is `secret`."""
        key = _play_key(inputs, secret)
        if key not in self._played:
            self._played[key] = self._play(inputs, secret)
        return self._played[key]

    def play_all(self, games: Iterable[tuple[Sequence[str], int | None]]) -> Iterator[Game]:
        """Like `play` for each (inputs, secret), but much faster for hundreds of games."""
        scripts = [(list(inputs), secret) for inputs, secret in games]
        return self._play_batch(scripts, sites=False)

    def call(self, function: str, *arguments: object, inputs: Sequence[str] = ()) -> Game:
        """Call one function with plain values, even in a file that has no `__main__` guard."""
        key = _call_key(function, arguments, inputs)
        if key not in self._played:
            self._played[key] = self._call(function, arguments, inputs)
        return self._played[key]

    def passes(self, check: str) -> bool:
        """Whether another check passes, so that this one can keep clear of its fault."""
        return self._sitting.passes(check)

    def remark(self, text: str) -> None:
        """Tell the student and the instructor something that costs no points."""
        if text not in self._sitting.remarks:
            self._sitting.remarks.append(text)

    def _prepare(self, scripts: Iterable[Sequence[str]], secret: int | None = None) -> None:
        """Play in one batch, which is quicker, what `play` is about to be asked for."""
        wanted = {_play_key(inputs, secret): (list(inputs), secret) for inputs in scripts}
        self._keep(wanted, self._play_batch)

    def _prepare_calls(self, function: str, calls: Sequence[tuple[Any, Sequence[str]]]) -> None:
        """The same for `call`. Each of `calls` is the arguments and the inputs."""
        if calls and self._functions.order(function) == list(range(len(calls[0][0]))):
            first = self.call(function, *calls[0][0], inputs=calls[0][1])
            if first._options.warm_up is None:
                wanted = {
                    _call_key(function, given, typed): (list(typed), list(given))
                    for given, typed in calls
                }
                self._keep(wanted, lambda scripts: self._run(scripts, first._options))

    def _keep(
        self, wanted: Mapping[Key, Script], play: Callable[[list[Script]], Iterator[Game]]
    ) -> None:
        """Play the new ones, as far as the first accident. The rest may never be asked for."""
        new = {key: script for key, script in wanted.items() if key not in self._played}
        for key, game in zip(new, play(list(new.values())), strict=False):
            if game._accident:
                return
            self._played[key] = game

    def _run(self, scripts: Sequence[Script], options: Options) -> Iterator[Game]:
        while scripts:
            outcomes = self._runner.play(scripts, options)
            for (inputs, given), outcome in zip(scripts, outcomes, strict=False):
                if outcome.extra.binary:
                    self.remark(f"Line {outcome.extra.binary} prints bytes that are not text.")
                game = Game(self._code, inputs, given, options, outcome)
                yield self._close(game) if self._closings else game
            scripts = scripts[len(outcomes) :]

    def _play_batch(self, scripts: Sequence[Script], **options: Any) -> Iterator[Game]:
        if not scripts or not (self._entry or self._stuck):
            return self._run(scripts, replace(self._options, **options))
        inputs, secret = scripts[0]
        first = self.play(inputs, secret=secret)  # which shows how the file must be loaded
        calls = [(inputs, [] if secret is None else [secret]) for inputs, secret in scripts]
        return self._run(calls, replace(first._options, **options))

    def _close(self, game: Game) -> Game:
        """A game is over once the program asks what comes after it, such as "play again?"."""
        questions = game._questions
        for number in range(1, len(questions)):
            site = questions[number].site
            if site in self._closings and site != questions[number - 1].site:
                return game._cut(number)
        return game

    def _play(self, inputs: Sequence[str], secret: int | None, **options: Any) -> Game:
        if self._entry:
            return self._call(self._entry, [] if secret is None else [secret], inputs, **options)
        if self._stuck:
            cannot_tell("The grader found no answer that gets past this question.", self._stuck)
        return next(self._run([(list(inputs), secret)], replace(self._options, **options)))

    def _call(
        self, function: str, arguments: Sequence[object], inputs: Sequence[str], **changes: Any
    ) -> Game:
        order = list(range(len(arguments)))
        if function in self._functions.wanted and function not in self._options.stand_ins:
            self._functions.expect_callable(function)
            order = self._functions.order(function) or order
        name, passed = self._functions.name(function), [arguments[n] for n in order]
        options = replace(self._options, function=name, **changes)
        script: list[Script] = [(list(inputs), passed)]
        game = next(self._run(script, options))
        if (error := game._outcome.extra.error) and error[0] == "NameError":
            # It may use a global that the main part sets.
            warm = next(self._run(script, replace(options, warm_up=self._warm_up)))
            game = game if warm._accident else warm
        after = game._outcome.extra.arguments
        if len(after) == len(order):
            after[:] = [after[order.index(n)] for n in range(len(order))]
        return game

    def _variables(self, *names: str) -> dict[str, Any]:
        options = replace(self._options, function="")
        found = next(self._run([([], list(names))], options))._outcome.extra.variables
        return {name: revive(value) for name, value in found.items()}

    def _view(self, **options: Any) -> "Program":
        view = copy.copy(self)
        view._options = replace(self._options, **options)
        view._memo, view._played = {}, {}
        return view

    def _replacing(self, **stand_ins: Callable[..., object]) -> "Program":
        """With self-contained functions in place of broken ones, so that the rest can be tried."""
        codes = {
            self._functions.name(name): marshal.dumps(function.__code__)
            for name, function in stand_ins.items()
        }
        return self._view(stand_ins=self._options.stand_ins | codes)

    def _remark_on_stand_ins(self) -> None:
        if names := " and ".join(f"`{name}`" for name in self._options.stand_ins):
            self.remark(f"Some checks passed only with a working stand-in for {names}.")

    def _entered_at(self, function: str) -> "Program":
        """A view whose games call `function`, with the secret if any, in place of the main part."""
        view = self._view()
        view._entry = function
        return view


def once(compute: Callable[[Program], T]) -> Callable[[Program], T]:
    """Work something out once for a program, however many checks ask for it."""

    @wraps(compute)
    def remembered(program: Program) -> T:
        if compute not in program._memo:
            try:
                program._memo[compute] = compute(program)
            except Verdict as verdict:
                program._memo[compute] = verdict
        value: T | Verdict = program._memo[compute]
        if isinstance(value, Verdict):
            raise value
        return value

    return remembered

"""Walking through a program's questions one line at a time. Every state is played only once."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from grader import Game, Program
from grader._games.computer_guess.dialogue import Reply
from grader._games.computer_guess.english import AGAIN
from grader._play.replies import NONSENSE, compared, ranked
from grader._run.protocol import Site


@dataclass(eq=False)
class State:
    """Where the program is after `inputs`."""

    talk: "Talk"
    inputs: Reply
    played: Game  # a game that began with these inputs

    def __post_init__(self) -> None:
        number, game = len(self.inputs), self.played
        self.text = game.screens[number]
        last = number == len(game.screens) - 1
        self.waiting = not last or game.waiting
        self.crashed = last and game._accident is not None
        self.site: Site = ()
        self.prompt = ""
        if self.waiting and number < len(game.questions):
            question = game.questions[number]
            self.site, self.prompt = question.lines, question.prompt

    @cached_property
    def game(self) -> Game:
        """The game up to here, as evidence."""
        if len(self.inputs) == len(self.played.screens) - 1:
            return self.played
        return self.played.up_to(len(self.inputs))

    @property
    def look(self) -> tuple[str, Site]:
        return self.text, self.site

    def then(self, *entries: str) -> "State":
        state = self
        for entry in entries:
            if state.waiting:
                state = self.talk.at((*state.inputs, entry))
        return state


class Talk:
    def __init__(self, program: Program, literals: list[str] | None = None) -> None:
        self.program = program
        self.literals = compared(program.nodes) if literals is None else literals
        self._games: dict[Reply, Game] = {}
        self._states: dict[Reply, State] = {}
        self._questions: set[Site] = {()}  # known not to be pauses

    @property
    def is_random(self) -> bool:
        return any(game._outcome.extra.random for game in self._games.values())

    def reseeded(self, step: int) -> "Talk":
        other = Talk(self.program._view(seed=self.program._options.seed + step), self.literals)
        other._questions = set(self._questions)
        return other

    def prepare(self, scripts: Iterable[Reply]) -> None:
        """Play in one batch what will soon be asked for."""
        wanted = [script for script in dict.fromkeys(scripts) if script not in self._games]
        if not wanted:
            return
        games = self.program.play_all([(script, None) for script in wanted], questions=True)
        for script, game in zip(wanted, games, strict=True):
            for length in range(min(len(game.screens) - 1, len(script)), -1, -1):
                if script[:length] in self._games:
                    break
                self._games[script[:length]] = game
            if game._accident and game._accident.costly:
                return  # the rest are played only if they turn out to be needed

    def screens(self, inputs: Reply) -> list[str]:
        self.prepare([inputs])
        return self._games[inputs].screens[: len(inputs) + 1] if inputs in self._games else []

    def at(self, inputs: Reply) -> State:
        state = self._state(inputs)
        while state.site not in self._questions:
            if self._is_pause(state):
                asides = self.program._options.answers | {
                    (begun, *state.site): "Sam" if "name" in state.prompt.lower() else ""
                    for begun in (0, 1)
                }
                self.program = self.program._view(answers=asides)
                self._games.clear()
                self._states.clear()
            self._questions.add(state.site)
            state = self._state(inputs)
        return state

    def _state(self, inputs: Reply) -> State:
        if inputs not in self._states:
            if inputs not in self._games:
                self.prepare([inputs])
            game = self._games.get(inputs)
            if game is None:  # the program ended before it had read them all
                return self._state(inputs[:-1])
            self._states[inputs] = State(self, inputs, game)
        return self._states[inputs]

    def _is_pause(self, state: State) -> bool:
        """Whatever is typed, it moves on in the same way, and no later question can tell."""
        after = self._state((*state.inputs, ""))
        if after.crashed or after.site == state.site or AGAIN.search(state.prompt):
            return False
        entries = [NONSENSE, "1", *ranked(state.text, self.literals)[:12]]
        if any(self._state((*state.inputs, entry)).look != after.look for entry in entries):
            return False
        follow_ups = [*ranked(after.text, self.literals)[:2], "100"] if after.waiting else []
        return all(
            self._state((*state.inputs, entry, then)).look
            == self._state((*after.inputs, then)).look
            for entry in entries[:5]
            for then in follow_ups
        )

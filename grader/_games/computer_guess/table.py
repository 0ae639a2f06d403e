"""Sitting down with a program: finding its dialogue, and playing all of its games once."""

import re
from dataclasses import dataclass
from functools import cached_property

from grader import Program, cannot_tell
from grader._games.computer_guess import english
from grader._games.computer_guess.dialogue import DECLARATION, EXAMPLE, Dialogue, parse_dialogue
from grader._games.computer_guess.english import AGAIN
from grader._games.computer_guess.guesses import values_on
from grader._games.computer_guess.opening import discover
from grader._games.computer_guess.player import Player
from grader._games.computer_guess.talk import Talk
from grader._games.computer_guess.turn import MAX_GUESSES, Turn
from grader._play.program import once
from grader._play.verdicts import Blocked, Failure
from grader._run.screens import wording as template

RANDOM_SEEDS = 4


@dataclass
class Table:
    player: Player
    trees: list[list[Turn]]  # one, or one for each seed if the guesses are random
    declared: bool
    english: bool

    @property
    def root(self) -> Turn:
        return self.trees[0][0]

    @cached_property
    def turns(self) -> list[Turn]:
        return sorted((turn for tree in self.trees for turn in tree), key=lambda turn: turn.misses)

    @cached_property
    def broken(self) -> list[Turn]:
        """The first replies that bring no fitting guess, although there is room for one."""
        firsts = [turn for tree in self.trees for turn in tree[0].after.values()]
        return [turn for turn in firsts if turn.low < turn.high and not turn.moved_on]

    @cached_property
    def sound_turns(self) -> list[Turn]:
        """The turns that need no broken reply, whose cost `directions` bears alone."""
        broken = {turn.answer for turn in self.broken}
        if not broken:
            return self.turns
        return [t for t in self.turns if all(s.answer not in broken for s in (*t.history, t))]

    @cached_property
    def usual_lines(self) -> set[str]:
        """The wording of all that it says while there are numbers left."""
        return lines_of(
            "\n".join(t.state.text for t in self.turns if t.kind == "guess" and not t.empty)
        )

    def expect_a_working_reply(self) -> None:
        if len(self.sound_turns) == len(self.trees):
            raise Blocked("directions")


def lines_of(text: str) -> set[str]:
    """The wording of the lines that say something."""
    return {line for line in map(template, text.split("\n")) if re.search(r"[^\s#=*_~.-]", line)}


@once
def started(program: Program) -> Talk:
    """The program at its first question, even if nothing calls its `main`."""
    game = program.play([])
    if game.waiting:
        return Talk(program)
    game.expect_no_crash()
    if "main" in program.functions:
        program.functions["main"].expect_finished()
    if "main" in program.functions and program.entered_at("main").play([]).waiting:
        return Talk(program.entered_at("main"))
    for function in program.functions.values():
        function.expect_finished()
    if len(values_on(game.screens[0]) - {1, 7, 100}) > 1:
        cannot_tell("The program plays without asking anything, so it is another game.", game)
    raise Failure("The program ends before it asks anything.", game, root=True)


def _declared(program: Program, talk: Talk) -> Dialogue | None:
    comments = DECLARATION.findall(program.source)
    text = program._grading.declared or (comments[-1] if comments else None)
    if text is None:
        return None
    try:
        dialogue = parse_dialogue(text)
    except ValueError as error:
        program.remark(f"The declared dialogue was not used: {error}. An example: `{EXAMPLE}`.")
        return None
    first = talk.at(()).then(*dialogue.start)
    looks = {first.then(*reply).look for reply in dialogue.replies().values()}
    moved = [
        values_on(first.then(*r).text) - values_on(first.text)
        for r in (dialogue.high, dialogue.low)
    ]
    if first.waiting and values_on(first.text) and len(looks) == 3 and all(moved):
        return dialogue
    program.remark(f"The declared dialogue was not used: the program does not follow `{dialogue}`.")
    return None


@once
def table_of(program: Program) -> Table:
    talk = started(program)
    declared = _declared(program, talk)
    talk, dialogue = (talk, declared) if declared else discover(talk)
    player = Player(talk, dialogue)
    root = player.opening_turn(talk)
    if root.guess is None:
        cannot_tell("The grader could not find the guess on this screen.", root.state.game)
    if declared and _backwards(player, root):
        # The games go by what a reply does. `directions` then compares that with the prompt.
        dialogue = Dialogue(dialogue.start, dialogue.right, dialogue.low, dialogue.high)
        player = Player(talk, dialogue)
    program._grading.dialogue = str(dialogue)
    trees = [player.explore(talk)]
    if talk.is_random:
        for seed in range(1, RANDOM_SEEDS):
            trees.append(player.explore(talk.reseeded(seed)))
            if [turn.guess for turn in trees[-1]] == [turn.guess for turn in trees[0]]:
                trees.pop()  # only its phrases are random
                break
    first = player.first
    shown = [*first.game.screens, *(first.then(*r[:1]).text for r in dialogue.replies().values())]
    readable = english.is_english("\n".join(shown))
    if not readable:
        program.remark(
            "The grader cannot read this program's language, so `directions`, `win` and `lose` went"
            " by its behaviour alone."
        )
    table = Table(player, trees, declared is not None, readable)
    _expect_to_have_kept_track(table)
    return table


def _expect_to_have_kept_track(table: Table) -> None:
    """What the grader cannot read in mid-game is no sign that the game is over, or broken."""
    firsts = table.root.after.values()
    if all(turn.guess is None and turn.state.waiting for turn in firsts):
        cannot_tell("The grader could not find the guesses.", table.root.after["high"].state.game)
    for turn in table.sound_turns:
        state = turn.state
        if (
            turn.kind == "over"
            and state.waiting
            and turn.misses < MAX_GUESSES
            and turn.low < turn.high
        ):
            ending = (AGAIN, english.GIVES_UP, english.PLAYER_WINS)
            if not any(words.search(state.text) for words in ending):
                cannot_tell("The grader does not know how to answer this question.", state.game)


def _backwards(player: Player, root: Turn) -> bool:
    down, up = player.miss(root, "high").guess, player.miss(root, "low").guess
    return down is not None and up is not None and root.guess is not None and up < root.guess < down

"""Getting into a program's game: past its side questions, and then by each way of discovery."""

import ast
import re

from grader import Fit, Program, Question, cannot_tell, fail, wording

from .better_openings import with_a_better_opening
from .broken_replies import by_wording, expect_some_reply_to_work
from .dialogue import DECLARATION, EXAMPLE, parse_dialogue, with_number
from .discovery import Discovery
from .guess_screens import values_on
from .opening_replies import HIGHEST_FIRST, fit_of, is_by_chance, search
from .told_secret import with_its_secret

NO_GAME = "The program ends before it asks anything."


def _numbers_do_no_harm(program: Program, found: Discovery, fit: Fit) -> bool:
    """An opening number that is no limit may be the secret, and be held against the answers."""
    (start, _, *misses), largest = found.dialogue, found.largest
    limits = re.findall(r"\d+", " ".join(start)) or [str(largest)]
    if found.secret_at is not None:
        return True
    if str(largest) in limits or (fit.score >= 0.8 and found.habits.both_work()):
        return True
    other, ways = with_number(start, largest), [miss * found.max_guesses for miss in misses]
    return all(program.play(start + w).screens == program.play(other + w).screens for w in ways)


def _copied_turns(found: Discovery) -> list[Question]:
    """With no loop, each turn asks from a line of its own, and the last may ignore its answer."""
    low = found.dialogue.low
    asked = found.program.play(low * (found.max_guesses - 1)).questions if low else []
    usual = {wording(question.prompt) for question in asked[: 2 * len(low)]}
    return [
        q for q in asked if wording(q.prompt) in usual and values_on(q.prompt) and not q.opening
    ]


def _has_an_unstarted_game(program: Program) -> bool:
    """A function or method that asks something. Those that need no arguments have been tried."""
    functions = [node for node in program.nodes if isinstance(node, ast.FunctionDef)]
    return any(getattr(part, "id", "") == "input" for f in functions for part in ast.walk(f))


def discover(program: Program, largest: int, max_guesses: int) -> Discovery:
    """Raises a verdict if no dialogue can be found."""
    whole, program = program, program.main_part()
    if not (game := program.play([])).waiting:
        if game.ended and len(values_on(game.screens[0])) > 4:
            cannot_tell("The program plays without asking anything, so it is another game.", game)
        if game.ended and "main" not in program.functions and _has_an_unstarted_game(program):
            cannot_tell("Nothing starts the game, and the grader cannot tell how to.", game)
        fail(NO_GAME, game, stops_all=True)
    text = program.declared_dialogue or "".join(DECLARATION.findall(program.source)[-1:]).strip()
    found = search(program, (largest, max_guesses), declared := parse_dialogue(text))
    if text and not (declared and found.dialogue.right):
        why = "does not work" if declared else f"is not of the form `{EXAMPLE}`"
        program.remark(f"The declared dialogue was not used: `{text}` {why}.")
        found = search(program, (largest, max_guesses), None)
    if not (found.shows_a_guess or found.dialogue.high):
        again = search(program, (largest, max_guesses), None, HIGHEST_FIRST)
        found = again if again.dialogue.high else found
    found = found if declared else with_a_better_opening(program, found)
    told = with_its_secret(found)
    if told is not found and (told.dialogue.high or not (declared and found.dialogue.right)):
        found = told
    elif not found.dialogue.high:
        found.by_experiment(thorough=True)
        if not found.ways and found.shows_a_guess:
            expect_some_reply_to_work(found)
            by_wording(found)
        found = found if declared else with_a_better_opening(program, found)
    found.keep_as_moves([*(fit := fit_of(found)).moves, *_copied_turns(found)])
    plays = found.shows_a_guess or found.dialogue.high
    if program is not whole and "main" in program.functions and not plays:
        fail(NO_GAME, whole.play([]), stops_all=True)
    is_found = found.dialogue.high and not is_by_chance(found)
    if not (is_found and _numbers_do_no_harm(program, found, fit)):
        found.give_up()
    program.report_dialogue(str(found.dialogue))
    return found

"""What the lessons call. It knows the solutions, so it stays out of the students' wheel."""

from .feedback import show_feedback, step_through_failure, totals_shown, what_the_grader_finds
from .hangman_state import show_state
from .hunting import hunt, shrink_a_long_game
from .live import play_live
from .plots import compare, count_guesses, decision_tree, number_line
from .showing import (
    show_code,
    show_flowchart,
    show_game,
    show_pseudocode,
    step_through,
    step_through_call,
)
from .strategies import at_random, counting_up, guesses_for, halving

__all__ = [
    "at_random",
    "compare",
    "count_guesses",
    "counting_up",
    "decision_tree",
    "guesses_for",
    "halving",
    "hunt",
    "number_line",
    "play_live",
    "show_code",
    "show_feedback",
    "show_flowchart",
    "show_game",
    "show_pseudocode",
    "show_state",
    "shrink_a_long_game",
    "step_through",
    "step_through_call",
    "step_through_failure",
    "totals_shown",
    "what_the_grader_finds",
]

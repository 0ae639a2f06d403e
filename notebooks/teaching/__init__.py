"""What the lessons call. It knows the solutions, so it stays out of the students' wheel."""

from .hangman_state import show_state, what_the_grader_finds
from .hunting import hunt
from .live import play_live
from .plots import compare, count_guesses, decision_tree, number_line
from .showing import show_flowchart, show_game, show_pseudocode, step_through, step_through_call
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
    "show_flowchart",
    "show_game",
    "show_pseudocode",
    "show_state",
    "step_through",
    "step_through_call",
    "what_the_grader_finds",
]

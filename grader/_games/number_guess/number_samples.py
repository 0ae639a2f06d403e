"""The sample games, in the reference's wording, for any range."""

from collections.abc import Sequence

from .number_rules import HIGH, LOW, NO_NUMBER, OUTSIDE, REPEAT, RIGHT, NumberGuess, Turn

HANDOUT = "The handout's"


def sample_texts(rules: NumberGuess) -> dict[str, str]:
    size, at = rules.size, rules.size.scaled

    def screen(turn: Turn) -> str:
        secret = f"The secret number was {turn.secret}"
        said = {
            "": f"Try to guess the secret number from 1 to {size.upper}.",
            LOW: "Guess is too LOW!",
            HIGH: "Guess is too HIGH!",
            RIGHT: f"You WIN! {secret} and it took you {len(turn.guesses)} guesses.",
            OUTSIDE: f"INVALID! The secret number is from 1 to {size.upper}.",
            NO_NUMBER: "INVALID! Please type a whole number.",
            REPEAT: f"INVALID! You have already guessed {turn.entry}.",
        }[turn.last]
        if not rules.moves(turn):
            return f"{said}\n" + f"You LOSE! {secret}.\n" * (turn.last != RIGHT)
        left = "" if turn.last in rules.charged_to else f"Guesses left: {turn.left}\n"
        return f"{said}\n{left}Enter your guess: "

    misses = dict.fromkeys([*map(at, [*range(900, 0, -100), 150]), *map(int, size.wrong)])
    games: dict[str, tuple[int, Sequence[object]]] = {
        "Invalid entries": (at(384), [at(512), 0, at(512), "ten", "", at(2000), at(256), at(384)]),
        "A win on the last guess": (size.upper // 3 | 1, size.halving(size.upper // 3 | 1)),
        "A loss": (at(127), [guess for guess in misses if guess != at(127)]),
        "A win": (at(542), [*size.halving(at(542))[:7], at(542)]),
        HANDOUT: (at(384), [at(512), at(512), at(256), at(384)]),
    }
    return {
        name: rules.transcript(n, map(str, typed), screen) for name, (n, typed) in games.items()
    }

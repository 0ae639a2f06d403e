"""The sample games, in the reference's wording, for any range."""

HANDOUT = "The handout's"


def sample_texts(largest: int, max_guesses: int) -> dict[str, str]:
    to_the_top = ["n", "l"] * (largest.bit_length() - 1)
    games = {
        "Invalid answers": ["maybe", "n", "", "h", "", "y"],
        "A win on the last guess": [*to_the_top, "y"],
        "A loss": [*to_the_top, "n", "l"],
        "A win": ["n", "l", "n", "h", "y"],
        HANDOUT: ["n", "h", "maybe", "y"],
    }
    return {title: _text(largest, max_guesses, entries) for title, entries in games.items()}


def _text(largest: int, max_guesses: int, entries: list[str]) -> str:
    text = f"Think of a number from 1 to {largest}.\n"
    text += f"I will try to find it in {max_guesses} guesses.\n"
    left, choices = range(1, largest + 1), "yn"
    for entry in entries:
        place = (len(left) - 1) // 2
        asked = f"Is your number {left[place]}?"
        asked = asked if choices == "yn" else "Was my guess too high or too low?"
        text += f"{asked} ({'/'.join(choices)}) [[{entry}]]\n"
        if entry not in set(choices):
            text += f"Please type {' or '.join(choices)}.\n"
        left = {"h": left[:place], "l": left[place + 1 :]}.get(entry, left)
        choices = {"n": "hl", "h": "yn", "l": "yn"}.get(entry, choices)
    if left:
        return f"{text}I win! Guesses used: {entries.count('n') + 1}\n"
    return f"{text}Your answers cannot all be true.\nYou win! I did not find your number.\n"

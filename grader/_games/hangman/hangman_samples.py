"""The sample games, in the reference's wording, for any number of misses."""

from .hangman_rules import NOT_ONE, Hangman, Turn, wrong_letters


def sample_texts(rules: Hangman) -> dict[str, str]:
    def screen(turn: Turn) -> str:
        if not turn.last:
            return "Enter the secret word: "
        if not turn.hidden:
            return f"You guessed the secret correctly: {turn.secret}\n"
        if turn.misses == rules.max_misses:
            return f"You ran out of guesses. The secret was: {turn.secret}\n"
        usual = f"Word so far: {turn.display}\nMisses: {turn.misses}"
        said = "Please type exactly one character." if turn.last == NOT_ONE else usual
        return f"{said}\nWhat letter would you like to guess? "

    games = {
        "Invalid entries": ["NOON", "", "NO", "O", "XYZ", "A", "N"],
        "A win on the last chance": _with_misses("CAT", "EIAOUSTC", rules.max_misses - 1),
        "The LETTERS game": _with_misses("LETTERS", "ERATSBQL", min(3, rules.max_misses - 1)),
        "A loss": _with_misses("SECRET", "AEIOUTBD", rules.max_misses),
        "A win": ["ABBA", "B", "A"],
    }
    return {title: rules.transcript(typed[0], typed, screen) for title, typed in games.items()}


def _with_misses(secret: str, letters: str, misses: int) -> list[str]:
    wrong = wrong_letters(secret, letters)[:misses]
    *kept, last = [letter for letter in letters if letter in secret or letter in wrong]
    return [secret, *kept, *(letter for letter in wrong if letter not in letters), last]

from dataclasses import dataclass

MAX_MISSES = 6
SCROLL_LINES = 60


@dataclass
class Game:
    secret: str
    display: str
    unguessed: int
    misses: int = 0

    def over(self) -> bool:
        return self.unguessed == 0 or self.misses >= MAX_MISSES

    def apply(self, letter: str) -> None:
        if len(letter) != 1:
            raise ValueError("A guess must be exactly one character.")
        self.display, revealed = new_display(self.secret, self.display, letter)
        self.unguessed -= revealed
        if revealed == 0:
            self.misses += 1

    def verdict(self) -> str:
        if self.unguessed == 0:
            return f"You guessed the secret correctly: {self.secret}"
        return f"Too many misses; the secret was {self.secret!r}."


def get_secret() -> str:
    secret = input("Enter the secret word: ")
    print(end="\n" * SCROLL_LINES)
    return secret


def do_turn(display: str, misses: int) -> str:
    print(f"Word so far: {display}", f"Misses: {misses}", sep="\n")
    return input("What letter would you like to guess? ")


def new_display(word: str, display: str, letter: str) -> tuple[str, int]:
    changes = [w == letter and d == "_" for w, d in zip(word, display)]
    merged = (w if change else d for w, d, change in zip(word, display, changes))
    return "".join(merged), changes.count(True)


def main() -> None:
    secret = get_secret()
    game = Game(secret, "_" * len(secret), len(secret))
    while not game.over():
        letter = do_turn(display=game.display, misses=game.misses)
        try:
            game.apply(letter)
        except ValueError as error:
            print(error)
    print(game.verdict())


if __name__ == "__main__":
    main()

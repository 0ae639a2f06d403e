"""Object-oriented guessing game."""
from dataclasses import dataclass
from enum import Enum


class Reply(Enum):
    ABOVE = "a"
    BELOW = "b"
    RIGHT = "r"


@dataclass
class Guesser:
    """Remembers what is still possible."""
    low: int = 1
    high: int = 100
    misses: int = 0

    @property
    def guess(self):
        return (self.low + self.high) // 2

    def can_continue(self):
        return self.misses < 7 and self.low <= self.high

    def learn(self, reply):
        if reply is Reply.ABOVE:
            self.high = self.guess - 1
        else:
            self.low = self.guess + 1
        self.misses += 1


def show_guess(guesser):
    print(f"Guess #{guesser.misses + 1}: {guesser.guess}")


def read_reply():
    while True:
        try:
            return Reply(input("Is my guess (a)bove your number, (b)elow it, or (r)ight? ").strip().lower())
        except ValueError:
            print("Enter a, b or r.")


def main():
    print("Choose a secret number between 1 and 100 inclusive.")
    guesser = Guesser()
    while guesser.can_continue():
        show_guess(guesser)
        reply = read_reply()
        if reply is Reply.RIGHT:
            print("Computer wins!")
            return
        guesser.learn(reply)
    print("Player wins!")


if __name__ == "__main__":
    main()

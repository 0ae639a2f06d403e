from dataclasses import dataclass, field


def get_secret() -> str:
    text = input("Player 1, enter the secret word: ")
    print(end="\n" * 60)
    return text


def do_turn(display: str, misses: int, wrong=()) -> str:
    print(f"Word so far: {' '.join(display)}   ({len(display)} characters)")
    print(f"Misses: {misses} {list(wrong) or ''}")
    return input("Player 2, your letter: ")


def new_display(word: str, display: str, letter: str) -> tuple[str, int]:
    cells, changed = list(display), 0
    for index, char in enumerate(word):
        if char == letter != cells[index]:
            cells[index] = char
            changed += 1
    return "".join(cells), changed


@dataclass
class Game:
    secret: str
    misses: int = 0
    wrong: list = field(default_factory=list)

    def run(self):
        self.display, self.left = "_" * len(self.secret), len(self.secret)
        while self.left and self.misses < 6:
            self.take(do_turn(self.display, self.misses, wrong=self.wrong))
        if self.left:
            print("Player 1 wins! Congratulations!")
        else:
            print(f"You guessed the secret correctly: {self.secret}\nPlayer 1 loses.")

    def take(self, letter):
        if len(letter) != 1:
            print("That is not one character.")
        elif letter in self.secret:
            self.display, count = new_display(self.secret, self.display, letter)
            self.left -= count
        elif letter not in self.wrong:
            self.wrong.append(letter)
            self.misses += 1


if __name__ == "__main__":
    Game(get_secret()).run()

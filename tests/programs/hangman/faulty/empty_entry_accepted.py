# fault: one-character: only long entries are refused, and an empty one costs a miss
MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret() -> str:
    value = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES, end="")
    return value


def do_turn(display: str, misses: int) -> str:
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    while len(value := input("What letter would you like to guess? ")) > 1:
        print("That is more than one character.")
    return value


def new_display(word: str, display: str, letter: str):
    pairs = list(zip(word, display))
    return "".join(w if w == letter else d for w, d in pairs), pairs.count((letter, "_"))


def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses, unsolved = 0, len(secret)
    while unsolved and misses < MAX_MISSES:
        display, progress = new_display(secret, display, do_turn(display, misses))
        unsolved -= progress
        misses += int(progress == 0)
    if unsolved:
        print(f"Defeat. The solution: {secret}")
    else:
        print(f"You guessed the secret correctly: {secret}")


if __name__ == '__main__':
    main()

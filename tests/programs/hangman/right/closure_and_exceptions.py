class GameOver(Exception):
    pass


def get_secret():
    try:
        return input("Enter the secret word: ")
    finally:
        print("\n" * 60)


def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    while True:
        try:
            (letter,) = input("What letter would you like to guess? ")
            return letter
        except ValueError:
            print("I need exactly one character.")


def new_display(word, display, letter):
    pairs = [(w, 1) if (w, d) == (letter, "_") else (d, 0) for w, d in zip(word, display)]
    return "".join(p[0] for p in pairs), sum(p[1] for p in pairs)


def start(secret):
    display, misses, left = "_" * len(secret), 0, len(secret)

    def step():
        nonlocal display, misses, left
        display, n = new_display(secret, display, do_turn(display, misses))
        left -= n
        misses += n == 0
        if left == 0:
            raise GameOver(f"You guessed the secret correctly: {secret}")
        if misses == 6:
            raise GameOver(f"You guessed the secret incorrectly: {secret}")
    return step


if __name__ == "__main__":
    step = start(get_secret())
    try:
        while True:
            step()
    except GameOver as ending:
        print(ending)

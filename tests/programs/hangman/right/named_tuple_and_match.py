from collections import namedtuple

Reveal = namedtuple("Reveal", "display count")


def get_secret():
    phrase = input("Enter the secret word or phrase: ").strip()
    print("\n" * 64)
    return phrase


def do_turn(display, misses):
    for label, value in {"Word so far": display, "Misses": misses}.items():
        print(f"{label + ':':>14} {value}")
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    text = "".join([d, w][w == letter] for w, d in zip(word, display))
    return Reveal(text, sum(a != b for a, b in zip(text, display)))


def main():
    secret = get_secret()
    state = dict(display="_" * len(secret), misses=0, left=len(secret))
    while True:
        match state:
            case {"left": 0}:
                print(f"You guessed the secret correctly: {secret}")
                raise SystemExit
            case {"misses": 6}:
                print(f"The secret was {secret!r}. Try again some day.")
                raise SystemExit
        match list(do_turn(state["display"], state["misses"])):
            case [letter]:
                state["display"], count = new_display(secret, state["display"], letter)
                state["left"] -= count
                state["misses"] += count == 0
            case _:
                print("Refused: one character only.")


if __name__ == "__main__":
    main()

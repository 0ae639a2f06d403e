import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

score = {"you": 0, "computer": 0}


def guess(target, guesses):
    while True:
        try:
            x = int(input("Guess: "))
            assert 1 <= x <= UPPER_BOUND
            assert x not in guesses
        except (ValueError, AssertionError):
            print(f"INVALID! Give me an unused number, 1-{UPPER_BOUND}.")
        else:
            guesses.append(x)
            return x == target


def play(target):
    xs = []
    while len(xs) < MAX_GUESSES and target not in xs:
        print(f"[{MAX_GUESSES - len(xs)} left]", end=" ")
        if not guess(target, xs):
            print("Guess is too LOW!" if xs[-1] < target else "Guess is too HIGH!")
    if target in xs:
        score["you"] += 1
        print(f"You WIN! The secret number was {target} and it took you {len(xs)} guesses.")
    else:
        score["computer"] += 1
        print(f"You LOSE! The secret number was {target}.")


def wants_more():
    while True:
        a = input("Play again? (y/n) ").strip().lower()
        if a in ("y", "yes"):
            return True
        if a in ("n", "no"):
            return False
        print("Please answer y or n.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    while True:
        print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
        play(random.randint(1, UPPER_BOUND))
        print(f"Score: you {score['you']}, computer {score['computer']}")
        if not wants_more():
            break
    print("Thanks for playing!")

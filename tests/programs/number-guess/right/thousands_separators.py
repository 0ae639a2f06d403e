import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES
LOWER_BOUND = 1

TEXT = {
    "intro": "Try to guess the secret number from {0:,} to {1:,}.",
    "left": "Guesses left: {0}",
    "bad": "INVALID! Please choose an unused whole number from {0:,} to {1:,}.",
    True: "Guess is too HIGH!",
    False: "Guess is too LOW!",
    "win": "You WIN! The secret number was {0:,} and it took you {1} guesses.",
    "lose": "You LOSE! The secret number was {0:,}.",
}


def tell(key, *values):
    print(TEXT[key].format(*values))


def guess(target, guesses):
    while True:
        digits = input("Enter your guess: ").strip().replace(",", "")
        choice = int(digits) if digits.isdecimal() else LOWER_BOUND - 1
        if LOWER_BOUND <= choice <= UPPER_BOUND and choice not in guesses:
            guesses.append(choice)
            return choice == target
        tell("bad", LOWER_BOUND, UPPER_BOUND)


def play(target):
    choices = []
    while left := MAX_GUESSES - len(choices):
        tell("left", left)
        if guess(target, choices):
            return tell("win", target, len(choices))
        tell(choices[-1] > target)
    tell("lose", target)


if __name__ == '__main__':
    tell("intro", LOWER_BOUND, UPPER_BOUND)
    play(random.randint(LOWER_BOUND, UPPER_BOUND))

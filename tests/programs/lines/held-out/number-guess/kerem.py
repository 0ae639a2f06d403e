import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def to_number(text):
    try:
        return int(text)
    except ValueError:
        return None


def guess(target, guesses):
    while True:
        tahmin = to_number(input("Write your guess: "))
        if tahmin is None:
            error = "It is not a number."
        elif tahmin <= 1 or tahmin > UPPER_BOUND:
            error = "It is not in the interval."
        elif tahmin in guesses:
            error = "You wrote it before."
        else:
            guesses.append(tahmin)
            return tahmin == target
        print("INVALID!", error)


def play(target):
    old = []
    rights = MAX_GUESSES
    print("You have", rights, "guesses left.")
    while not guess(target, old):
        rights -= 1
        if rights == 0:
            print("You LOSE! The secret number was %s." % target)
            return
        if old[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
        print("You have", rights, "guesses left.")
    print("You WIN! The secret number was %s and it took you %s guesses." % (target, len(old)))


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to %s." % UPPER_BOUND)
    sayi = random.randint(1, UPPER_BOUND)
    play(sayi)

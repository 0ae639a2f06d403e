import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

WORDS = "zero one two three four five six seven eight nine ten".split()

def say(n):
    if n < len(WORDS):
        return WORDS[n]
    return str(n)

def guess(target, guesses):
    while True:
        try:
            entry = int(input("Pray, your guess: "))
        except ValueError:
            entry = 0
        if entry in guesses:
            print("INVALID! Thou hast said that one")
        elif entry < 1 or entry > UPPER_BOUND:
            print("INVALID! That will not do")
        else:
            guesses.append(entry)
            return entry == target

def play(target):
    scroll = []
    while len(scroll) < MAX_GUESSES:
        n = MAX_GUESSES - len(scroll)
        print("You have", say(n), "guess" + ("" if n == 1 else "es"), "left.")
        if guess(target, scroll):
            print("You WIN! The secret number was", target, "and it took you", say(len(scroll)), "guess." if len(scroll) == 1 else "guesses.")
            return
        if scroll[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))

# fault: constants: the guesses left are worked out from a literal 10
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    s = input("Number? ").strip()
    if s.isdecimal() and 0 < int(s) <= UPPER_BOUND and int(s) not in guesses:
        guesses.append(int(s))
        return int(s) == target
    print("INVALID! again")
    return guess(target, guesses)

def play(target):
    a = []
    while len(a) < MAX_GUESSES:
        print("Round", len(a) + 1, "| guesses left:", 10 - len(a))
        if guess(target, a):
            print("You WIN! The secret number was", target, "and it took you", len(a), "guesses.")
            exit()
        elif a[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))

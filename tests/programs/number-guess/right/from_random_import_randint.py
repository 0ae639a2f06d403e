from random import randint, seed
from sys import argv

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

DIGITS = "0123456789"

def is_number(s):
    if len(s) == 0:
        return False
    for c in s:
        if c not in DIGITS:
            return False
    return True

SMALLEST = 1

def guess(target, guesses):
    s = input("What is your guess? ").strip()
    if is_number(s) and SMALLEST <= int(s) <= UPPER_BOUND and int(s) not in guesses:
        guesses.append(int(s))
        return int(s) == target
    print("INVALID! That one does not count.")
    return False

hints = {True: "Guess is too HIGH!", False: "Guess is too LOW!"}

def play(target):
    made = []
    for n in range(MAX_GUESSES):
        print("There are", MAX_GUESSES - n, "guesses left.")
        # keep calling guess until it really adds something
        while len(made) == n:
            got_it = guess(target, made)
        if got_it:
            print("You WIN! The secret number was", target, "and it took you", len(made), "guesses.")
            return
        print(hints[made[n] > target])
    print("You LOSE! The secret number was", str(target) + ".")

if __name__ == '__main__':
    if len(argv) > 1:
        seed(argv[1])
    print("Try to guess the secret number from", SMALLEST, "to", str(UPPER_BOUND) + ".")
    answer = randint(SMALLEST, UPPER_BOUND)
    play(answer)

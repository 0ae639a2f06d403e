# fault: validation: range(1, UPPER_BOUND) refuses 1024
import random
import sys
import time

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES
LEGAL = range(1, UPPER_BOUND)


def guess(target, guesses):
    while True:
        try:
            n = int(input("> "))
        except ValueError:
            print("INVALID! Numbers, please.")
            continue
        if n in LEGAL and n not in guesses:
            guesses.append(n)
            return n == target
        print("INVALID! Out of range, or used.")


def play(target):
    used = []
    result = "You LOSE! The secret number was %s." % target
    while len(used) < MAX_GUESSES:
        print("%s guesses left" % (MAX_GUESSES - len(used)))
        if guess(target, used):
            result = "You WIN! The secret number was %s and it took you %s guesses." % (target, len(used))
            break
        time.sleep(0.4)
        print("Guess is too " + ("LOW!" if used[-1] < target else "HIGH!"))
    print(result)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to %s." % UPPER_BOUND)
    goal = random.randint(1, UPPER_BOUND)
    play(goal)

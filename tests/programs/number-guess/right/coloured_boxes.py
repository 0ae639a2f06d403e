import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

RED = "\033[91m"
GREEN = "\033[92m"
END = "\033[0m"

def box(text, col):
    print("+" + "-" * (len(text) + 2) + "+")
    print("| " + col + text + END + " |")
    print("+" + "-" * (len(text) + 2) + "+")

def guess(target, guesses):
    while 1:
        t = input(GREEN + "your guess ➜ " + END)
        try:
            t = int(t)
        except ValueError:
            t = -1
        if t >= 1 and t <= UPPER_BOUND and not t in guesses:
            break
        print(RED + "INVALID!" + END + " 🙈 try another")
    guesses.append(t)
    return t == target

def play(target):
    mine = []
    for left in range(MAX_GUESSES, 0, -1):
        box("Guesses left: " + str(left), "\033[1;33m")
        if guess(target, mine):
            box("You WIN! The secret number was %d and it took you %d guesses." % (target, len(mine)), GREEN)
            return
        if mine[-1] > target:
            print("Guess is too " + RED + "HIGH" + END + "!")
        else:
            print("Guess is too " + GREEN + "LOW" + END + "!")
    box("You LOSE! The secret number was %d." % target, RED)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    box("Try to guess the secret number from 1 to %d." % UPPER_BOUND, GREEN)
    play(random.randint(1, UPPER_BOUND))

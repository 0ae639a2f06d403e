import random
import re
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        print("guess: ", end="", flush=True)
        line = sys.stdin.readline()
        if line == "":  # EOF
            sys.exit(1)
        m = re.fullmatch(r"\s*([+-]?[0-9]+)\s*", line)
        if m is None:
            sys.stdout.write("INVALID! expected an integer\n")
            continue
        v = int(m.group(1))
        if v < 1 or v > UPPER_BOUND or v in guesses:
            sys.stdout.write("INVALID! out of bounds or seen before\n")
            continue
        guesses.append(v)
        return v == target


def play(target):
    seen = []
    k = MAX_GUESSES
    while k > 0:
        sys.stdout.write("left: %d\n" % k)
        k -= 1
        if guess(target, seen):
            sys.stdout.write("You WIN! The secret number was %d and it took you %d guesses.\n"
                             % (target, MAX_GUESSES - k))
            return 0
        sys.stdout.write(["Guess is too LOW!\n", "Guess is too HIGH!\n"][seen[-1] > target])
    sys.stdout.write("You LOSE! The secret number was %d.\n" % target)
    return 0


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    sys.stdout.write("Try to guess the secret number from 1 to %d.\n" % UPPER_BOUND)
    t = random.randint(1, UPPER_BOUND)
    sys.exit(play(t))

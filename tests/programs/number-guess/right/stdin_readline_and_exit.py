import random as rng
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES
out = sys.stdout


def guess(target, guesses):
    while 1:
        print("number: ", end="", file=out, flush=True)
        line = sys.stdin.readline()
        if line == "":
            sys.exit("no more input")
        line = line.strip()
        k = int(line) if line.isdecimal() else -1
        if k < 1 or k > UPPER_BOUND or guesses.count(k):
            out.write("INVALID! bad or repeated number\n")
        else:
            guesses.append(k)
            return k == target


def play(target):
    v = []
    while 1:
        out.write("remaining=%02d\n" % (MAX_GUESSES - len(v)))
        if guess(target, v):
            out.write("You WIN! secret=%d guesses=%d\n" % (target, len(v)))
            sys.exit(0)
        if len(v) == MAX_GUESSES:
            out.write("You LOSE! secret=%d\n" % target)
            sys.exit(0)
        out.write("too HIGH!\n" if v[-1] > target else "too LOW!\n")


if __name__ == '__main__':
    out.write("Try to guess the secret number from 1 to %d.\n" % UPPER_BOUND)
    play(rng.randint(1, UPPER_BOUND))

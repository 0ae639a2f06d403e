import sys


def usage():
    sys.stdout.write("Think of a number from 1 to 100. After each guess, type:\n"
                     "  hi - my guess is too high\n"
                     "  lo - my guess is too low\n"
                     "  ok - my guess is correct\n")


def query(guess):
    # like fgets in C: an empty string means end of input
    while True:
        sys.stdout.write("%d? " % guess)
        sys.stdout.flush()
        line = sys.stdin.readline()
        if not line:
            sys.exit(0)
        if line.strip() in ("hi", "lo", "ok"):
            return line.strip()
        sys.stdout.write("Expected hi, lo or ok.\n")


def main():
    usage()
    # both bounds are exclusive
    below = 0
    above = 101
    count = 0
    while count < 7 and above - below > 1:
        guess = (below + above) >> 1
        reply = query(guess)
        if reply == "ok":
            sys.stdout.write("I win.\n")
            return 0
        if reply == "hi":
            above = guess
        else:
            below = guess
        count += 1
    sys.stdout.write("You win.\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())

import sys

MAX_MISSES = 6
SCROLL_LINES = 60


def prompt(text):
    sys.stdout.write(text)
    sys.stdout.flush()
    line = sys.stdin.readline()
    if not line:
        raise SystemExit("no more input")
    return line.rstrip("\r\n")


def get_secret():
    s = prompt("Enter the secret word: ")
    sys.stdout.write("\n" * SCROLL_LINES)
    return s


def do_turn(display, misses):
    sys.stdout.write("word so far: %s\nmisses: %i\n" % (display, misses))
    c = prompt("letter> ")
    while len(c) != 1:
        sys.stdout.write("expected 1 char, got %i\n" % len(c))
        c = prompt("letter> ")
    return c


def new_display(word, display, letter):
    idx = {i for i, c in enumerate(word) if c == letter and display[i] == "_"}
    return "".join(letter if i in idx else c for i, c in enumerate(display)), len(idx)


def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    rem = len(secret)
    while rem > 0 and misses < MAX_MISSES:
        c = do_turn(display, misses)
        display, k = new_display(secret, display, c)
        rem -= k
        misses += 0 if c in secret else 1
    if rem > 0:
        sys.stdout.write("out of guesses (%s)\n" % secret)
    else:
        sys.stdout.write("you guessed the secret correctly: %s\n" % secret)
    return 0


if __name__ == '__main__':
    sys.exit(main())

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


class C:
    RED = "\033[91m"
    GREEN = "\033[1;32m"
    YELLOW = "\033[93m"
    BLUE = "\033[38;5;39m"
    END = "\033[0m"


def paint(thing, colour):
    return colour + str(thing) + C.END


def guess(target, guesses):
    while 1:
        raw = input(paint("Enter your guess: ", C.BLUE))
        try:
            n = int(raw)
        except ValueError:
            problem = "Not an integer."
        else:
            if n in guesses:
                problem = "Already used."
            elif not 0 < n <= UPPER_BOUND:
                problem = "Outside the range."
            else:
                break
        print(paint("INVALID!", C.RED), problem)
    guesses.append(n)
    return n == target


def play(target):
    history = []
    lives = MAX_GUESSES
    while lives:
        print("Guesses left:", paint(lives, C.GREEN if lives > 3 else C.RED))
        if guess(target, history):
            print("You " + paint("WIN!", C.GREEN), "The secret number was", paint(target, C.YELLOW),
                  "and it took you", paint(len(history), C.YELLOW), "guesses.")
            return
        lives -= 1
        if history[-1] > target:
            print("Guess is too " + paint("HIGH", C.RED) + "!")
        else:
            print("Guess is too " + paint("LOW", C.BLUE) + "!")
    print(paint(f"You LOSE! The secret number was {target}.", C.RED))


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(paint(f"Try to guess the secret number from 1 to {UPPER_BOUND}.", C.YELLOW))
    target = random.randint(1, UPPER_BOUND)
    play(target)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            m = int(input("Guess a number between 1 and " + format(UPPER_BOUND, ",") + ":\n"))
            if m >= 1:
                if m <= UPPER_BOUND:
                    if m not in guesses:
                        guesses.append(m)
                        return m == target
            print("INVALID! nope")
        except ValueError:
            print("INVALID! nope nope")

def play(target):
    guesses = []
    over = 0
    under = 0
    while over + under < MAX_GUESSES:
        print("Guesses left".ljust(20, "."), str(MAX_GUESSES - over - under).zfill(2))
        if guess(target, guesses):
            print("You WIN! The secret number was", target, "and it took you", over + under + 1, "guesses.")
            return
        if guesses[-1] > target:
            over += 1
            print("Guess is too HIGH!")
        else:
            under += 1
            print("Guess is too LOW!")
        if abs(guesses[-1] - target) <= 10:
            print("(but your within 10, so warm)")
        print("times HIGH:", over, " times LOW:", under)
    print("You LOSE! The secret number was", target, "- better luck and maybe you WIN next time")

def main():
    print("Try to guess the secret number from 1 to " + format(UPPER_BOUND, ",") + ".")
    play(random.randint(1, UPPER_BOUND))

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    main()

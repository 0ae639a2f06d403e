import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while 1:
        Entry = input("GUESS: ")
        try:
            Number = int(Entry)
        except ValueError:
            print("INVALID! Numbers only.")
        else:
            if Number in guesses:
                print("INVALID! No doubles.")
            elif Number in range(1, UPPER_BOUND + 1):
                guesses.append(Number)
                return Number == target
            else:
                print("INVALID! Out of bounds.")

def play(target):
    Used = list()
    for Left in reversed(range(1, MAX_GUESSES + 1)):
        print("=" * 25)
        print("Guesses left:", Left)
        if guess(target, Used) == True:
            print("You WIN! The secret number was", target, "and it took you", len(Used), "guesses.")
            return
        if Used[-1] > target:
            print("TOO HIGH!")
        if Used[-1] < target:
            print("TOO LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    Secret = random.randint(1, MAX_GUESSES)
    play(Secret)

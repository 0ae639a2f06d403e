# fault: no-duplicate-counting: the typed text is looked for in a list of ints, so repeats are accepted
import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        typed = input("Please enter your guess: ").strip()
        if not typed.isdecimal():
            print("INVALID! That is not a positive whole number.")
        elif typed in guesses:
            print("INVALID! That is a repeat.")
        elif not 1 <= int(typed) <= UPPER_BOUND:
            print("INVALID! That is out of range.")
        else:
            break
    guesses.append(int(typed))
    return int(typed) == target
def play(target):
    record = []
    while len(record) < MAX_GUESSES:
        print("Attempts remaining: " + str(MAX_GUESSES - len(record)))
        if guess(target, record):
            print("You WIN! The secret number was " + str(target) + " and it took you " + str(len(record)) + " guesses.")
            return
        print("Guess is too HIGH!" if record[-1] > target else "Guess is too LOW!")
    print("You LOSE! The secret number was " + str(target) + ".")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    play(random.randint(1, UPPER_BOUND))

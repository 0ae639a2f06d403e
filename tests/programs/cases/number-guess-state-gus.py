import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    recent = guesses[-5:]
    while True:
        entry = input("Next guess? ").strip()
        if entry.isdigit() and 1 <= int(entry) <= UPPER_BOUND:
            g = int(entry)
            if g not in recent:
                break
            print("INVALID! No repeats. Your latest were", recent)
        else:
            print("INVALID! Give a whole number in the range.")
    guesses.append(g)
    return g == target

def play(target):
    log = []
    won = False
    while len(log) < MAX_GUESSES and won == False:
        print("Guesses left:", MAX_GUESSES - len(log))
        won = guess(target, log)
        if won:
            print("You WIN! The secret number was", target, "and it took you", len(log), "guesses.")
        elif log[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    if not won:
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    t = random.randint(1, UPPER_BOUND)
    play(t)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        typed = input("Pick a number: ")
        try:
            pick = int(typed)
        except ValueError:
            print("INVALID! '" + typed + "' is no number")
            continue
        if pick < 1 or pick > UPPER_BOUND:
            print("INVALID! off the scale")
            continue
        if pick in guesses:
            print("INVALID! did that already")
            continue
        sure = input("Lock in " + str(pick) + "? (y/n) ")
        if sure.lower().startswith("n"):
            continue
        guesses.append(pick)
        return pick == target

def play(target):
    picks = []
    won = False
    while not won and len(picks) < MAX_GUESSES:
        print("Guesses remaining =", MAX_GUESSES - len(picks))
        won = guess(target, picks)
        if picks[-1] > target:
            print("Guess is too HIGH!")
        elif picks[-1] < target:
            print("Guess is too LOW!")
    if won:
        print("You WIN! The secret number was {} and it took you {} guesses.".format(target, len(picks)))
    else:
        print("You LOSE! The secret number was {}.".format(target))

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to {}.".format(UPPER_BOUND))
    answer = random.randint(1, UPPER_BOUND)
    play(answer)

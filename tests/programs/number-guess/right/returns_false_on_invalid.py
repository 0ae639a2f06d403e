import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    g = input("guess? ").strip()
    if g.isdecimal() == False:
        print("INVALID! digits only")
        return False
    g = int(g)
    if g == 0 or g > UPPER_BOUND:
        print("INVALID! out of range")
        return False
    if g in guesses:
        print("INVALID! you did that one")
        return False
    guesses.append(g)
    if g == target:
        return True
    else:
        return False

def play(target):
    lst = []
    won = False
    while won == False and len(lst) != MAX_GUESSES:
        print("you have", MAX_GUESSES - len(lst), "guesses left")
        before = len(lst)
        won = guess(target, lst)
        # if the list didnt grow it was invalid so no hint
        if len(lst) > before and not won:
            if lst[len(lst) - 1] < target:
                print("Guess is too LOW!")
            else:
                print("Guess is too HIGH!")
    if won:
        print("You WIN! The secret number was", target, "and it took you", len(lst), "guesses.")
    else:
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    n = random.randint(1, UPPER_BOUND)
    play(n)

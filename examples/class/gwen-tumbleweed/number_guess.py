import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def complain(why):
    print("INVALID! " + why)

def guess(target, guesses):
    while True:
        t = input("Arr, what be yer guess? ").strip()
        if not t.isdecimal():
            complain("That be no number.")
        elif int(t) in guesses:
            complain("Ye dug there already.")
        elif int(t) < 1 or int(t) > UPPER_BOUND:
            complain("That be off the map.")
        else:
            guesses.append(int(t))
            return int(t) == target

def play(target):
    holes = []
    digs = MAX_GUESSES
    while digs >= 0:
        print("Ye have", digs, "guesses left.")
        if guess(target, holes):
            print("You WIN! The secret number was", target, "and it took you", len(holes), "guesses.")
            return
        digs -= 1
        if holes[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    treasure = random.randint(1, UPPER_BOUND)
    play(treasure)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    a = input("Your number: ")
    while not (a.isdigit() and int(a) >= 1 and int(a) <= UPPER_BOUND and int(a) not in guesses):
        a = input("INVALID! Another number: ")
    a = int(a)
    guesses.append(a)
    if a == target:
        return True

def play(target):
    lst = []
    while True:
        if len(lst) >= MAX_GUESSES:
            print("You LOSE! The secret number was", target)
            break
        print("You still have", MAX_GUESSES - len(lst), "guesses")
        if guess(target, lst):
            print("You WIN! The secret number was", target, "and it took you", len(lst), "guesses.")
            break
        if target > lst[len(lst) - 1]:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            num = int(input("Make a guess: "))
        except ValueError:
            print("INVALID! Integers only.")
            continue
        if num < 1:
            print("INVALID! Too small to be allowed.")
        elif num >= UPPER_BOUND:
            print("INVALID! Too big to be allowed.")
        elif num in guesses:
            print("INVALID! You had that one.")
        else:
            break
    guesses.append(num)
    return num == target

def play(target):
    past = []
    won = False
    while not won and len(past) < MAX_GUESSES:
        print("You have", MAX_GUESSES - len(past), "guesses left")
        won = guess(target, past)
        if past[-1] > target:
            print("Guess is too HIGH!")
        elif past[-1] < target:
            print("Guess is too LOW!")
    if won:
        print("You WIN! It was", target, "and you needed", len(past), "guesses")
    else:
        print("You LOSE! It was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))

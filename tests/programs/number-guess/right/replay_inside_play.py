import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    print("Type a number")
    try:
        v = int(input())
    except ValueError:
        print("INVALID! thats not a whole number")
        return guess(target, guesses)
    if v > UPPER_BOUND or v < 1 or v in guesses:
        print("INVALID! not allowed")
        return guess(target, guesses)
    guesses.append(v)
    return v == target

def play(target):
    old = []
    count = 0
    while count < MAX_GUESSES:
        print("Tries left:", MAX_GUESSES - count)
        count += 1
        if guess(target, old):
            print("You WIN! The secret number was", target, "and it took you", count, "guesses.")
            break
        elif old[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    if target not in old:
        print("You LOSE! The secret number was", target)
    if input("Want to guess another number? (yes or no) ") == "yes":
        play(random.randint(1, UPPER_BOUND))
    else:
        print("bye")
        quit()

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    n = random.randint(1, UPPER_BOUND)
    play(n)

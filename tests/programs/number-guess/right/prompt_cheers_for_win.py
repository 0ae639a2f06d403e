import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        t = input("Not too HIGH! not too LOW! Type a number to WIN! ")
        try:
            t = int(t)
        except ValueError:
            print("INVALID! (dont worry you dont LOSE! a turn)")
            continue
        if t > UPPER_BOUND:
            print("INVALID! thats way too high")
        elif t < 1:
            print("INVALID! thats way too low")
        elif t in guesses:
            print("INVALID! same as before")
        else:
            guesses.append(t)
            return t == target

def play(target):
    nums = []
    lives = MAX_GUESSES
    while lives:
        print("Guesses left:", lives)
        if guess(target, nums):
            print("You WIN! The secret number was", target, "and it took you", len(nums), "guesses.")
            return True
        lives -= 1
        if target < nums[-1]:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)
    return False

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND, "or you LOSE!")
    play(random.randint(1, UPPER_BOUND))

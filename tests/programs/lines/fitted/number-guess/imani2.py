import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    number = None
    while number is None:
        try:
            number = int(input("Make a guess: "))
        except ValueError:
            print("INVALID! Numbers please.")
        else:
            if number in guesses or number < 1 or number > UPPER_BOUND:
                print("INVALID! Can't use that one.")
                number = None
    guesses.append(number)
    return number == target

def play(target):
    guesses = []
    count = 0
    while count <= MAX_GUESSES:
        print("You have {} guesses left.".format(MAX_GUESSES - count))
        hit = guess(target, guesses)
        count = count + 1
        if hit:
            print("You WIN! It was {} and took {} guesses.".format(target, count))
            return
        if guesses[-1] > target:
            print("Too HIGH!")
        if guesses[-1] < target:
            print("Too LOW!")
    print("You LOSE! It was {}.".format(target))

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

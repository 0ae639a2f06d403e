import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            broj = int(input("Give a number: "))
        except ValueError:
            print("INVALID! Must be whole number.")
            continue
        if guesses and broj == guesses[-1]:
            print("INVALID! You already gave it.")
        elif 1 <= broj <= UPPER_BOUND:
            guesses.append(broj)
            return broj == target
        else:
            print("INVALID! Must be in range.")

def play(target):
    given = []
    left = MAX_GUESSES
    while True:
        print("{} guesses left".format(left))
        if guess(target, given):
            print("You WIN! Number was {}, {} guesses.".format(target, len(given)))
            break
        print("Too LOW!" if given[-1] < target else "Too HIGH!")
        left = left - 1
        if left == 0:
            print("You LOSE! Number was {}.".format(target))
            break

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

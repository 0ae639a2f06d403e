import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    typed = input("What do you think it is? ")
    if not typed.isdigit():
        print("INVALID! Sorry, I only understand whole numbers.")
    elif int(typed) == 0 or int(typed) > UPPER_BOUND:
        print("INVALID! Sorry, that's outside the range.")
    elif int(typed) in guesses:
        print("INVALID! Sorry, you've had that one.")
    else:
        guesses.append(int(typed))
        return int(typed) == target
    return guess(target, guesses)


def play(target):
    mine = []
    left = MAX_GUESSES
    while left:
        if left == 1:
            print("Careful, 1 guess left")
        else:
            print(left, "guesses left")
        if guess(target, mine):
            print(f"You WIN! It was {target} and that took {len(mine)} guesses :)")
            return
        if mine[-1] > target:
            print("Oops, too HIGH!")
        else:
            print("Oops, too LOW!")
        left -= 1
    print(f"You LOSE! It was {target} :(")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    the_secret = random.randint(1, UPPER_BOUND)
    print("secret is", the_secret)
    play(the_secret)

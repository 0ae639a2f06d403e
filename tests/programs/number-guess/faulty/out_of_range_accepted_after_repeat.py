# fault: validation: a number out of range is accepted just after a repeat
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def get_int():
    while True:
        try:
            return int(input("Enter your guess: "))
        except ValueError:
            print("INVALID! That's not an integer.")


def guess(target, guesses):
    num = get_int()
    # first check the range
    while num < 1 or num > UPPER_BOUND:
        print("INVALID! Must be from 1 to", UPPER_BOUND)
        num = get_int()
    # then check for repeats
    while num in guesses:
        print("INVALID! You have already guessed", num)
        num = get_int()
    guesses.append(num)
    return num == target


def play(target):
    guesses = []
    chances = MAX_GUESSES
    while chances != 0:
        print("Guesses left:", chances)
        chances -= 1
        if guess(target, guesses):
            print("You WIN! The secret number was", target, "and it took you", len(guesses), "guesses.")
            return None
        elif guesses[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    rand_num = random.randint(1, UPPER_BOUND)
    play(rand_num)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def is_valid(answer, guesses):
    if answer.isdigit() == False:
        return False
    if answer in guesses:
        return False
    if int(answer) < 1 or int(answer) > UPPER_BOUND:
        return False
    return True


def guess(target, guesses):
    answer = input("Guess: ")
    while not is_valid(answer, guesses):
        print("INVALID! Enter a new whole number in the range.")
        answer = input("Guess: ")
    guesses.append(int(answer))
    return guesses[-1] == target


def play(target):
    used = []
    count = 0
    while True:
        if count == MAX_GUESSES:
            print("You LOSE! The secret number was {}.".format(target))
            break
        print("Remaining guesses: {}".format(MAX_GUESSES - count))
        correct = guess(target, used)
        count = count + 1
        if correct:
            print("You WIN! The secret number was {} and it took you {} guesses.".format(target, count))
            break
        if used[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to {}.".format(UPPER_BOUND))
    target = random.randint(1, UPPER_BOUND)
    play(target)

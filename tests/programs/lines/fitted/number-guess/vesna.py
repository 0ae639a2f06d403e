# homework 4, Vesna
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    asking = True
    while asking:
        word = input("Enter number: ")
        if word.isdigit() and 1 <= int(word) and int(word) <= UPPER_BOUND:
            if int(word) in guesses:
                print("INVALID! You repeat yourself.")
            else:
                asking = False
        else:
            print("INVALID! This cannot be the secret.")
    guesses.append(int(word))
    result = (int(word) == target)
    return result


def play(target):
    old = []
    round_no = 1
    while round_no < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES + 1 - round_no)
        if guess(target, old):
            print("You WIN! The secret number was", target, "and it took you", round_no, "guesses.")
            return
        difference = old[-1] - target
        if difference > 0:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
        round_no += 1
    print("You LOSE! The secret number was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    broj = random.randint(1, UPPER_BOUND)
    play(broj)

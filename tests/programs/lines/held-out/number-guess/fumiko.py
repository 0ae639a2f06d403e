import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def hint_for(mine, target):
    if str(mine) > str(target):
        return "Guess is too HIGH!"
    return "Guess is too LOW!"


def guess(target, guesses):
    text = input("Number: ").strip()
    while not text.isdigit() or not 1 <= int(text) <= UPPER_BOUND or int(text) in guesses:
        print("INVALID! Please give a new whole number within the range.")
        text = input("Number: ").strip()
    guesses.append(int(text))
    return int(text) == target


def play(target):
    memo = []
    done = False
    while not done:
        rest = MAX_GUESSES - len(memo)
        if rest == 0:
            print("You LOSE! The secret number was {}.".format(target))
            done = True
        else:
            print("{} guesses left.".format(rest))
            done = guess(target, memo)
            if done:
                print("You WIN! The secret number was {} and it took you {} guesses.".format(target, len(memo)))
            else:
                print(hint_for(memo[-1], target))


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to {}.".format(UPPER_BOUND))
    answer = random.randint(1, UPPER_BOUND)
    play(answer)

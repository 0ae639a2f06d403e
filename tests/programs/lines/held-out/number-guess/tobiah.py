import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def get_valid_number(old_guesses):
    while True:
        line = input("Your guess? ")
        if line == "" or not line.isdigit():
            print("INVALID! Just digits, please.")
        elif int(line) in old_guesses:
            print("INVALID! That's a repeat.")
        elif int(line) < 1 or int(line) > UPPER_BOUND:
            print("INVALID! That's not in the range.")
        else:
            return int(line)


def guess(target, guesses):
    current = get_valid_number(guesses)
    guesses.append(current)
    if current == target:
        return True


def play(target):
    all_guesses = []
    done = False
    while not done:
        print("Guesses left:", MAX_GUESSES - len(all_guesses))
        if guess(target, all_guesses):
            print("You WIN! The secret number was", target, "and it took you", len(all_guesses), "guesses.")
            done = True
        else:
            if all_guesses[-1] < target:
                print("Guess is too LOW!")
            else:
                print("Guess is too HIGH!")
            if len(all_guesses) >= MAX_GUESSES:
                print("You LOSE! The secret number was", target)
                done = True


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    pick = random.randint(1, UPPER_BOUND)
    play(pick)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    # keep asking until the guess is allowed
    while True:
        raw = input("Your number please: ").strip()
        if raw.isdecimal():
            num = int(raw)
            if num >= 1 and num <= UPPER_BOUND:
                if num not in guesses:
                    guesses.append(num)
                    return num == target
                else:
                    print("INVALID! Already used.")
            else:
                print("INVALID! Outside the range.")
        else:
            print("INVALID! I need a positive whole number.")


def give_hint(num, target):
    if num > target:
        print("Guess is too HIGH!")
    else:
        print("Guess is too LOW!")


def play(target):
    guesses = []
    used = 0
    while used < MAX_GUESSES:
        print("Remaining guesses:", MAX_GUESSES - used)
        correct = guess(target, guesses)
        if correct:
            print("You WIN! The secret number was", target, "and it took you", used, "guesses.")
            return
        used += 1
        give_hint(guesses[-1], target)
    print("You LOSE! The secret number was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    secret_number = random.randint(1, UPPER_BOUND)
    play(secret_number)

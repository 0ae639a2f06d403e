import random
import sys
import time

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        reply = input("Guess a number :) ")
        try:
            reply = int(reply)
        except ValueError:
            print("INVALID! Please use a whole number.")
        else:
            if reply in guesses:
                print("INVALID! Same as an earlier guess.")
            elif reply in range(1, UPPER_BOUND + 1):
                guesses.append(reply)
                return reply == target
            else:
                print("INVALID! Not in my range.")


def play(target):
    record = []
    for used in range(1, MAX_GUESSES + 1):
        print(f"* {MAX_GUESSES - used + 1} guesses left *")
        is_right = guess(target, record)
        time.sleep(0.2)
        if is_right:
            print(f"You WIN! The secret number was {target} and it took you {used} guesses.")
            return
        newest = record[0]
        if newest < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    lucky = random.randint(1, UPPER_BOUND)
    play(lucky)

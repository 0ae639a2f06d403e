import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    valid = False
    while valid == False:
        try:
            attempt = int(input("Type your guess and press enter: "))
            if attempt < 1:
                print("INVALID! Below the minimum.")
            elif attempt > 1024:
                print("INVALID! Above the maximum.")
            elif attempt in guesses:
                print("INVALID! No repeating.")
            else:
                valid = True
        except ValueError:
            print("INVALID! I can't read that.")
    guesses += [attempt]
    return attempt == target


def play(target):
    guesses = []
    state = "playing"
    while state == "playing":
        print("Guesses left =", MAX_GUESSES - len(guesses))
        if guess(target, guesses):
            state = "won"
        elif len(guesses) == MAX_GUESSES:
            state = "lost"
        elif guesses[-1] > target:
            print("Your guess is too HIGH!")
        else:
            print("Your guess is too LOW!")
    if state == "won":
        print(f"You WIN! The secret number was {target} and it took you {len(guesses)} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    chosen = random.randint(1, UPPER_BOUND)
    play(chosen)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        inp = input("Guess my number: ")
        if inp.isdigit():
            inp = int(inp)
            if inp >= 1 and inp <= UPPER_BOUND:
                if inp not in guesses:
                    guesses.append(inp)
                    return inp == target
                else:
                    print("INVALID! Same as before")
            else:
                print("INVALID! Out of bounds")
        else:
            print("INVALID! Not a proper number")

def play(target):
    guesses = []
    while len(guesses) != MAX_GUESSES:
        print(f"{MAX_GUESSES - len(guesses)} guesses remaining")
        result = guess(target, guesses)
        if result:
            print(f"You WIN! The secret number was {target} and it took you {guesses} guesses.")
            return
        if guesses[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        t = input("Next guess: ")
        if t.isdigit() and 0 < int(t) <= UPPER_BOUND and int(t) not in guesses:
            break
        print("INVALID! Check your entry.")
    t = int(t)
    guesses.append(t)
    if t != target:
        print("Guess is too HIGH!" if t > target else "Guess is too LOW!")
    return t == target

def play(target):
    done = []
    while len(done) < MAX_GUESSES:
        print(f"[{MAX_GUESSES - len(done)} guesses left]")
        if guess(target, done):
            print(f"You WIN! The secret number was {target} and it took you {len(done)} guesses.")
            return
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

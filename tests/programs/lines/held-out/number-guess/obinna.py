import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            shot = int(input("Take a shot: "))
            if 1 <= shot <= UPPER_BOUND and shot not in guesses:
                break
            print("INVALID! Out of range or taken.")
        except ValueError:
            print("INVALID! Type a whole number.")
    guesses.append(shot)
    if shot > target:
        print("Guess is too HIGH!")
    elif shot < target:
        print("Guess is too LOW!")
    return shot == target

def play(target):
    shots = []
    scored = False
    while len(shots) < MAX_GUESSES and not scored:
        print("Guesses left:", MAX_GUESSES - len(shots))
        scored = guess(target, shots)
    if not scored:
        print(f"You LOSE! The secret number was {target}.")
    else:
        print(f"You WIN! The secret number was {target} and it took you {len(shots)} guesses.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    magic = random.randint(1, UPPER_BOUND)
    play(magic)

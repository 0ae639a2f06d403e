import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    value = 0
    while value == 0:
        line = input("Enter guess: ")
        if line.isdigit() and 1 <= int(line) <= UPPER_BOUND and int(line) not in guesses:
            value = int(line)
        else:
            print("INVALID! Enter an unused number in range.")
    guesses.append(value)
    if value == target:
        return True

def play(target):
    values = []
    while True:
        print(f"Guesses left: {MAX_GUESSES - len(values)}")
        if guess(target, values):
            print(f"You WIN! The secret number was {target} and it took you {len(values)} guesses.")
            break
        if len(values) >= MAX_GUESSES:
            print(f"You LOSE! The secret number was {target}.")
            break
        print("Guess is too HIGH!" if values[-1] > target else "Guess is too LOW!")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))

# fault: main: the secret is drawn with randint(1, UPPER_BOUND + 1)
import random
import sys
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    allowed = [n for n in range(1, UPPER_BOUND + 1) if n not in guesses]
    while True:
        try:
            guesses.append(allowed[allowed.index(int(input("Number: ")))])
            return guesses[-1] == target
        except ValueError:
            print("INVALID! Not allowed.")

def play(target):
    numbers = []
    for left in reversed(range(MAX_GUESSES)):
        print(f"Guesses left: {left + 1}")
        if guess(target, numbers):
            print(f"You WIN! The secret number was {target} and it took you {len(numbers)} guesses.")
            return
        print(f"Guess is too {'HIGH' if numbers[-1] > target else 'LOW'}!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND + 1)
    play(secret)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    number = None
    while number is None:
        try:
            number = int(input("Pick a number: "))
            if number <= 0 or number > UPPER_BOUND:
                print("INVALID! Outside the range.")
                number = None
            elif guesses.count(number) > 0:
                print("INVALID! Picked before.")
                number = None
        except ValueError:
            print("INVALID! Not a whole number.")
    guesses.append(number)
    return number == target

def play(target):
    picks = []
    for i in range(MAX_GUESSES):
        print("-" * 25)
        print(f"Guesses left: {MAX_GUESSES - i}")
        if guess(target, picks):
            print(f"You WIN! The secret number was {target} and it took you {i} guesses.")
            return
        hint = "HIGH!" if picks[i] > target else "LOW!"
        print("Guess is too", hint)
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    answer = random.randint(1, UPPER_BOUND)
    play(answer)

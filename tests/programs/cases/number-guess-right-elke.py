import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            tip = int(input(f"Guess #{len(guesses) + 1} (1-{UPPER_BOUND}): "))
        except ValueError:
            tip = -1
        if tip in range(1, UPPER_BOUND + 1) and tip not in guesses:
            guesses.append(tip)
            return tip == target
        print("INVALID! A new whole number in the range, please.")

def play(target):
    tips = []
    low, high = 1, UPPER_BOUND
    while len(tips) < MAX_GUESSES:
        print(f"It lies in {low}..{high}. You have {MAX_GUESSES - len(tips)} of {MAX_GUESSES} guesses left.")
        if guess(target, tips):
            print(f"You WIN! The secret number was {target} and it took you {len(tips)} guesses.")
            return
        if tips[-1] > target:
            high = min(high, tips[-1] - 1)
            print(f"{tips[-1]} is too HIGH! Go lower.")
        else:
            low = max(low, tips[-1] + 1)
            print(f"{tips[-1]} is too LOW! Go higher.")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    age = input("How old are you? ")
    while not age.isdigit():
        age = input("How old are you, in digits? ")
    input("Enter your lucky number: ")
    print("Let's see if it helps. Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))

# fault: functions: the hints are printed by guess rather than by play
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    x = input("Enter your guess: ").strip()
    while not x.isdecimal() or int(x) < 1 or int(x) > UPPER_BOUND or int(x) in guesses:
        x = input("INVALID! Enter your guess: ").strip()
    x = int(x)
    guesses.append(x)
    if x > target:
        print("Guess is too HIGH!")
    elif x < target:
        print("Guess is too LOW!")
    return x == target

def play(target):
    xs = []
    for n in range(MAX_GUESSES):
        print("Guesses left:", MAX_GUESSES - n)
        if guess(target, xs):
            print(f"You WIN! The secret number was {target} and it took you {n + 1} guesses.")
            return
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

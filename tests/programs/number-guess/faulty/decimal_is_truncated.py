# fault: non-numbers: a decimal such as 3.5 is cut to 3 and accepted
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    try:
        pick = int(float(input("Pick a number: ")))
    except (ValueError, OverflowError):
        print("INVALID! Numbers only.")
        return guess(target, guesses)
    if pick in guesses or pick <= 0 or pick > UPPER_BOUND:
        print("INVALID! Not that one.")
        return guess(target, guesses)
    guesses.append(pick)
    return pick == target

def play(target):
    picks = []
    while True:
        print("Picks left:", MAX_GUESSES - len(picks))
        if guess(target, picks):
            return print(f"You WIN! The secret number was {target} and it took you {len(picks)} guesses.")
        if len(picks) == MAX_GUESSES:
            return print(f"You LOSE! The secret number was {target}.")
        print("Guess is too HIGH!" if picks[-1] > target else "Guess is too LOW!")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES
TAUNTS = ["Arr!", "Ye'll never win, matey.", "Blow me down!", "Don't lose heart."]


def taunt():
    return TAUNTS[random.randint(0, len(TAUNTS) - 1)]


def guess(target, guesses):
    while True:
        try:
            coins = int(input("How many coins be in me chest? "))
            if coins not in guesses and 0 < coins < UPPER_BOUND + 1:
                guesses.append(coins)
                return coins == target
        except ValueError:
            pass
        print("INVALID!", taunt())


def play(target):
    calls = []
    while len(calls) < MAX_GUESSES:
        print("Ye have", MAX_GUESSES - len(calls), "shots afore the plank.")
        if guess(target, calls):
            print(f"You WIN! 'Twas {target}, and it took ye {len(calls)} guesses.")
            return
        print(taunt(), "Guess is too", "LOW!" if calls[-1] < target else "HIGH!")
    print(f"You LOSE! 'Twas {target}, all {MAX_GUESSES} shots wasted.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(taunt(), f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

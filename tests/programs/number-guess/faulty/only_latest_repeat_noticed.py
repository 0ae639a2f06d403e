# fault: no-duplicate-counting: only a repeat of the most recent guess is refused
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def acceptable(text, guesses):
    if not text.isdecimal():
        return False
    return 1 <= int(text) <= UPPER_BOUND and int(text) not in guesses[-1:]

def guess(target, guesses):
    while not acceptable(text := input("Your go: ").strip(), guesses):
        print("INVALID! Go again.")
    guesses.append(int(text))
    return int(text) == target

def play(target):
    goes = []
    while left := MAX_GUESSES - len(goes):
        print(f"Goes left: {left}")
        if guess(target, goes):
            print(f"You WIN! The secret number was {target} and it took you {len(goes)} guesses.")
            return
        print("Guess is too " + ["LOW!", "HIGH!"][goes[-1] > target])
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

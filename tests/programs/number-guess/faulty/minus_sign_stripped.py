# fault: validation: a negative number loses its sign and is accepted
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        cleaned = input("> ").strip().lstrip("+-")
        if cleaned.isdecimal():
            value = int(cleaned)
            if value in range(1, UPPER_BOUND + 1) and value not in guesses:
                guesses.append(value)
                return value == target
        print("INVALID! That won't do.")

def play(target):
    values, done = [], False
    while not done and len(values) < MAX_GUESSES:
        print(f"{MAX_GUESSES - len(values)} to go")
        done = guess(target, values)
        if not done:
            print("Too HIGH!" if values[-1] > target else "Too LOW!")
    print(f"You WIN! It was {target}, in {len(values)} guesses." if done else f"You LOSE! It was {target}.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def problem_with(text, guesses):
    if not text.isdigit():
        return "digits only please"
    if not 1 <= int(text) <= UPPER_BOUND:
        return "not in range"
    if int(text) in guesses:
        return "already used"
    return ""

def guess(target, guesses):
    for attempt in range(3):
        text = input("> ").strip()
        problem = problem_with(text, guesses)
        if problem == "":
            guesses.append(int(text))
            return int(text) == target
        print("INVALID!", problem)
    return False

def play(target):
    used = []
    for turn in range(MAX_GUESSES):
        print(f"{MAX_GUESSES - turn} guesses remaining")
        before = len(used)
        if guess(target, used):
            print(f"You WIN! It was {target}. Guesses needed: {len(used)}")
            break
        if len(used) > before:
            print("Too HIGH!" if used[-1] > target else "Too LOW!")
    else:
        print(f"You LOSE! It was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

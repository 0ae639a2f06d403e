import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def problem_with(text, guesses):
    if not text.isdigit():
        return "not a positive whole number"
    if int(text) == 0 or int(text) > UPPER_BOUND:
        return "out of range"
    if int(text) in guesses:
        return "already guessed"
    return ""

def guess(target, guesses):
    text = input("guess? ").strip()
    while problem_with(text, guesses) != "":
        print("INVALID!", problem_with(text, guesses))
        text = input("guess? ").strip()
    guesses.append(int(text))
    return guesses[-1] == target

def play(target):
    log = []
    while True:
        print(MAX_GUESSES - len(log), "guesses left")
        if guess(target, log):
            print(f"You WIN! The secret number was {target} and it took you {len(log)} guesses.")
            break
        if log[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
        if len(log) >= MAX_GUESSES:
            print(f"You LOSE! The secret number was {target}.")
            break

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    hidden = random.randint(0, UPPER_BOUND)
    play(hidden)

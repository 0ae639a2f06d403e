import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

PROMPT = "Guess >> "

def guess(target, guesses):
    while True:
        problem = ""
        word = input(PROMPT)
        if not word.isdigit():
            problem = "that isn't a plain number"
        elif not (1 <= int(word) <= UPPER_BOUND):
            problem = "that's off the board"
        elif guesses.count(int(word)) > 0:
            problem = "that's a repeat"
        if problem == "":
            guesses.append(int(word))
            return target in guesses[-1:]
        print("INVALID!", problem)

def play(target):
    log = []
    count = 0
    while True:
        print(f"[{MAX_GUESSES - count} guesses left]")
        hit = guess(target, log)
        count += 1
        if hit:
            print(f"You WIN! Secret number {target}, in {count} guesses.")
            break
        if count == MAX_GUESSES:
            print(f"You LOSE! Secret number {target}.")
            break
        last = log[0]
        if last > target:
            print("Too HIGH!")
        else:
            print("Too LOW!")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    n = random.randint(1, UPPER_BOUND)
    play(n)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    inp = input("Guess the number: ")
    while not inp.isdigit() or int(inp) < 1 or int(inp) > UPPER_BOUND or int(inp) in guesses:
        print("INVALID! Enter a different whole number that is in range.")
        inp = input("Guess the number: ")
    guesses.append(int(inp))
    if int(inp) == target:
        return True

def hint(number, target):
    if number > target:
        return "Guess is too HIGH!"
    return "Guess is too LOW!"

def play(target):
    all_guesses = []
    used = 0
    while used < MAX_GUESSES:
        print("Number of guesses left:", MAX_GUESSES - used)
        used += 1
        if guess(target, all_guesses):
            print(f"You WIN! The secret number was {target} and it took you {used} guesses.")
            return
        print(hint(all_guesses[-1], target))
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    target_number = random.randint(1, UPPER_BOUND)
    play(target_number)

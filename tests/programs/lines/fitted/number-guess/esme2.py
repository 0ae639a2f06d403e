import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def read_number():
    while True:
        try:
            return int(input("What is your guess? "))
        except ValueError:
            print("INVALID! That is no whole number.")

def guess(target, guesses):
    num = read_number()
    while num < 1 or num > UPPER_BOUND or num in guesses:
        print("INVALID! Out of range or used.")
        num = read_number()
    guesses.append(num)
    return num == target

def play(target):
    nums = []
    for i in range(MAX_GUESSES):
        print("You have", MAX_GUESSES - i, "guesses left")
        correct = guess(target, nums)
        if correct:
            print("You WIN! The secret number was", target, "and it took you", i, "guesses.")
            return
        elif nums[i] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

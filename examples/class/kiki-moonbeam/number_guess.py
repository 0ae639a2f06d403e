import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        s = input("Enter your guess: ").strip()
        if s.isdecimal() and 1 <= int(s) <= 1024 and int(s) not in guesses:
            guesses.append(int(s))
            return int(s) == target
        print("INVALID! Pick a new number from 1 to 1024.")

def play(target):
    nums = []
    for i in range(10):
        print("Guesses left:", 10 - i)
        if guess(target, nums):
            print("You WIN! The secret number was", target, "and it took you", i + 1, "guesses.")
            return
        if nums[i] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    x = random.randint(1, UPPER_BOUND)
    play(x)

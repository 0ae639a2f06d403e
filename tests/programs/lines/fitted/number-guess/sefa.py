import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def to_number(text):
    try:
        return int(text)
    except ValueError:
        return -1

def guess(target, guesses):
    num = to_number(input("ur guess: "))
    while num in guesses or not (0 < num <= UPPER_BOUND):
        print("INVALID! needs to be a fresh whole number in range")
        num = to_number(input("ur guess: "))
    guesses.append(num)
    return num == target

def play(target):
    nums = []
    print("guesses left:", MAX_GUESSES - len(nums))
    while len(nums) < MAX_GUESSES:
        if guess(target, nums):
            print(f"you WIN! it was {target}, took you {len(nums)} guesses")
            return
        if nums[-1] > target: print("too HIGH!")
        else: print("too LOW!")
    print(f"you LOSE! it was {target}")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    rand_num = random.randint(1, UPPER_BOUND)
    play(rand_num)

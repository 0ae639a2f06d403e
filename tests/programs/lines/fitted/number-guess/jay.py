import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    n = input("Number please: ")
    if n.isdigit() and int(n) >= 1 and int(n) <= UPPER_BOUND and not int(n) in guesses:
        guesses.append(int(n))
        return int(n) == target
    print("INVALID! No good.")
    return False

def play(target):
    nums = []
    while len(nums) < MAX_GUESSES:
        count = len(nums)
        print("Guesses left:", MAX_GUESSES - count)
        if guess(target, nums):
            print("You WIN! The secret number was", target, "and it took you", count + 1, "guesses.")
            return
        if len(nums) == count:
            continue
        if nums[count] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was " + target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))

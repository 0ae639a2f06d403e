import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    so_far = ", ".join(str(g) for g in guesses)
    while True:
        typed = input("Guess the number: ")
        try:
            num = int(typed)
        except ValueError:
            print("INVALID! Use digits.")
            continue
        if num <= 0 or num > UPPER_BOUND:
            print("INVALID! Not in the range.")
            continue
        if str(num) in so_far:
            print("INVALID! You have tried these: " + so_far)
            continue
        guesses.append(num)
        return num == target

def hint(num, target):
    if num > target:
        return "Guess is too HIGH!"
    return "Guess is too LOW!"

def play(target):
    nums = []
    while True:
        print("Remaining guesses:", MAX_GUESSES - len(nums))
        if guess(target, nums):
            print("You WIN! The secret number was {} and it took you {} guesses.".format(target, len(nums)))
            break
        print(hint(nums[-1], target))
        if len(nums) == MAX_GUESSES:
            print("You LOSE! The secret number was {}.".format(target))
            break

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))

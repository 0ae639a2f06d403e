# fault: validation: a number out of range is accepted just after a repeated guess
import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def number():
    try:
        return int(input("Enter a number --> "))
    except ValueError:
        print("INVALID! numbers only")
        return number()
def guess(target, guesses):
    x = number()
    while x > UPPER_BOUND or x < 1:
        print("INVALID! not in range")
        x = number()
    while x in guesses:
        print("INVALID! you did that one")
        x = number()
    guesses.append(x)
    return x == target
def play(target):
    nums = []
    while target not in nums and len(nums) < MAX_GUESSES:
        print("You have %d guesses left" % (MAX_GUESSES - len(nums)))
        if not guess(target, nums):
            print("Guess is too " + ("HIGH!" if nums[-1] > target else "LOW!"))
    if target in nums:
        print("You WIN! The secret number was %d and it took you %d guesses." % (target, len(nums)))
    else:
        print("You LOSE! The secret number was %d." % target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to %d." % UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

# returns False for bad entries too, play() checks if the list grew
def guess(target, guesses):
    try:
        x = int(input("Enter a number: "))
    except ValueError:
        print("INVALID! That isn't a whole number")
        return False
    if x < 1 or x > 1024:
        print("INVALID! That isn't in the range")
        return False
    if x in guesses:
        print("INVALID! That is a repeat")
        return False
    guesses.append(x)
    return x == target

def play(target):
    nums = []
    while len(nums) < MAX_GUESSES:
        before = len(nums)
        print("You have", MAX_GUESSES - before, "guesses to go")
        if guess(target, nums):
            print("You WIN! The secret number was", target, "and it took you", len(nums), "guesses.")
            return
        if len(nums) > before:
            if nums[-1] > target:
                print("Guess is too HIGH!")
            else:
                print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    s = random.randint(1, UPPER_BOUND)
    play(s)

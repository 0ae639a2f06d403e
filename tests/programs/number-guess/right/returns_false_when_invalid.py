import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    try:
        n = int(input("Your guess please: "))
    except:
        print("INVALID! thats not a whole number")
        return False
    if n < 1 or n > UPPER_BOUND:
        print("INVALID! out of range")
        return False
    if n in guesses:
        print("INVALID! you alredy tried that")
        return False
    guesses.append(n)
    return n == target
def play(target):
    guesses = []
    while len(guesses) < MAX_GUESSES:
        before = len(guesses)
        print("You have", MAX_GUESSES - before, "guesses left")
        if guess(target, guesses):
            print("You WIN! The secret number was", target, "and it took you", len(guesses), "guesses.")
            return
        if len(guesses) > before:  # only if it counted
            if guesses[-1] > target:
                print("Guess is too HIGH!")
            else:
                print("Guess is too LOW!")
    print("You LOSE! The secret number was " + str(target) + ".")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)

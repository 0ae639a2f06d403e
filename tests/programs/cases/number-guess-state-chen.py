import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    try:
        value = int(input("Enter a number: "))
    except ValueError:
        print("INVALID! Not a number.")
        return False
    if value in guesses or value not in range(1, UPPER_BOUND + 1):
        print("INVALID! It must be new and in range.")
        return False
    guesses.append(value)
    return value == target

def play(target):
    history = []
    found = False
    mistake = False
    while not found and len(history) < MAX_GUESSES:
        size = len(history)
        print("You have", MAX_GUESSES - size, "guesses left.")
        found = guess(target, history)
        if len(history) == size:
            mistake = True
        if not found and not mistake:
            if history[-1] < target:
                print("Guess is too LOW!")
            else:
                print("Guess is too HIGH!")
    if found:
        print("You WIN! The secret number was %d and it took you %d guesses." % (target, len(history)))
    else:
        print("You LOSE! The secret number was %d." % target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    number = random.randint(1, UPPER_BOUND)
    play(number)

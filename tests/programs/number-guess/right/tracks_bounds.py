import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    number = None
    while number is None:
        print("Your move: ", end="", flush=True)
        try:
            number = int(sys.stdin.readline())
        except ValueError:
            print("INVALID! Whole numbers please.")
        else:
            if number in guesses or number > UPPER_BOUND or number < 1:
                print("INVALID!", number, "is not avaliable.")
                number = None
    guesses.append(number)
    return number == target
def play(target):
    guesses = []
    lo, hi = 1, UPPER_BOUND
    while len(guesses) < MAX_GUESSES:
        print(f"It's between {lo} and {hi}. Guesses left: {MAX_GUESSES - len(guesses)}")
        if guess(target, guesses):
            print(f"You WIN! The secret number was {target} and it took you {len(guesses)} guesses.")
            return True
        last = guesses[-1]
        if last > target:
            hi = min(hi, last - 1)
            print("Guess is too HIGH!")
        else:
            lo = max(lo, last + 1)
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")
    return False

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret_number = random.randint(1, UPPER_BOUND)
    play(secret_number)

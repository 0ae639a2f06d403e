# fault: functions: guess prints the hints, which is the job of play
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            x = int(input("Your number: "))
            if x in guesses or x < 1 or x > UPPER_BOUND:
                print("INVALID! cant do that")
                continue
            break
        except ValueError:
            print("INVALID! huh")
    guesses.append(x)
    if x > target:
        print("\033[31mGuess is too HIGH!\033[0m")
    if x < target:
        print("\033[34mGuess is too LOW!\033[0m")
    return x == target

def play(target):
    xs = []
    for left in range(MAX_GUESSES, 0, -1):
        print("Guesses left:", left, "tried:", xs)
        if guess(target, xs):
            print("You WIN! The secret number was", target, "and it took you", len(xs), "guesses.")
            return
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    input("Press enter when ready")
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))

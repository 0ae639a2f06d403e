# fault: no-duplicate-counting: only a repeat of the latest guess is refused
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            now = int(input("Enter your guess: "))
        except ValueError:
            print("INVALID! Numbers only.")
            continue
        same = False
        for old in guesses:
            same = old == now
        if same:
            print("INVALID! Already guessed.")
        elif now < 1 or now > UPPER_BOUND:
            print("INVALID! Out of range.")
        else:
            guesses.append(now)
            return now == target

def play(target):
    guesses = []
    while len(guesses) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(guesses))
        if guess(target, guesses):
            print("You WIN! The secret number was", target, "and it took you", len(guesses), "guesses.")
            return
        print("Guess is too HIGH!" if guesses[-1] > target else "Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    while True:
        print("Try to guess the secret number from 1 to", UPPER_BOUND)
        play(random.randint(1, UPPER_BOUND))
        if input("Again? (y/n) ") != "y":
            break

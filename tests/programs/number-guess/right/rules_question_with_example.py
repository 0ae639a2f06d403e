import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        w = input("What do you think? ")
        try:
            int(w)
        except ValueError:
            print("INVALID! Example of a guess: 42")
            continue
        if int(w) in guesses or int(w) < 1 or int(w) > UPPER_BOUND:
            print("INVALID! Read the rules")
            continue
        guesses.append(int(w))
        return guesses[-1] == target

def play(target):
    if input("Skip the rules? [y/N] ").lower() != "y":
        print("Say my number is 50.")
        print("If you type 70 I say: Guess is too HIGH!")
        print("If you type 20 I say: Guess is too LOW!")
        print("If you type 50 then you WIN! Ok here we go for real")
    b = []
    for c in reversed(range(MAX_GUESSES)):
        print("\nGuesses left:", c + 1)
        if guess(target, b):
            print("You WIN! The secret number was", target, "and it took you", MAX_GUESSES - c, "guesses.")
            break
        print("Guess is too", ["LOW!", "HIGH!"][b[-1] > target])
    else:
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    s = random.randint(1, UPPER_BOUND)
    play(s)

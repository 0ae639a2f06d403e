import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            n = int(input("Next guess? "))
        except ValueError:
            print("INVALID! digits please")
            continue
        if n in guesses:
            print("INVALID! that was guess number", guesses.index(n) + 1)
        elif n not in range(1, UPPER_BOUND + 1):
            print("INVALID! 1 to", UPPER_BOUND, "only")
        else:
            guesses.append(n)
            return n == target

def play(target):
    guesses = []
    said = []
    while len(guesses) != MAX_GUESSES:
        if said != []:
            print("--- so far ---")
            for k in range(len(said)):
                print(" ", k + 1, ")", guesses[k], said[k])
            print("--------------")
        print("You have", MAX_GUESSES - len(guesses), "guesses left")
        if guess(target, guesses):
            print(f"You WIN! The secret number was {target} and it took you {len(guesses)} guesses.")
            return
        word = "LOW!"
        if guesses[-1] > target:
            word = "HIGH!"
        said.append(word)
        print("Guess is too " + word)
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def valid(text, earlier):
    return text.isdecimal() and 1 <= int(text) <= UPPER_BOUND and int(text) not in earlier

def guess(target, guesses):
    text = input("Number? ")
    while not valid(text, guesses):
        print("INVALID! Have another try.")
        text = input("Number? ")
    guesses.append(int(text))
    return guesses[-1] == target

def play(target):
    earlier = []
    for n in range(MAX_GUESSES):
        print(f"{MAX_GUESSES - n} guesses to go")
        if guess(target, earlier):
            print(f"You WIN! The secret number was {target} and it took you {n + 1} guesses.")
            return
        if earlier[n] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    secret = random.randint(0, UPPER_BOUND)
    play(secret)

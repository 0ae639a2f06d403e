import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def complain(reason):
    print("INVALID! " + reason)

def guess(target, guesses):
    while True:
        kazu = input("Please guess: ")
        if not kazu.isdigit():
            complain("Please use digits.")
        elif int(kazu) not in range(1, UPPER_BOUND + 1):
            complain("Please stay in range.")
        elif int(kazu) in guesses:
            complain("Please use a new number.")
        else:
            guesses.append(int(kazu))
            return guesses[-1] == target

def play(target):
    memo = []
    for i in range(MAX_GUESSES):
        print(str(MAX_GUESSES - i) + " guesses remain.")
        if guess(target, memo):
            print("You WIN! It was " + str(target) + ", in " + str(i + 1) + " guesses.")
            return
        if memo[i] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
        print("You LOSE! It was " + str(target) + ".")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

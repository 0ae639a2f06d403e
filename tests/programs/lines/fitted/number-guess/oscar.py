import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    r = input("Shoot: ")
    while True:
        if r.isdigit() and 1 <= int(r) <= UPPER_BOUND and int(r) not in guesses:
            guesses.append(int(r))
            return int(r) == target
        print("INVALID! Bad shot.")
        r = input("Shoot: ")

def play(target):
    shots = []
    while len(shots) < MAX_GUESSES:
        target = random.randint(1, UPPER_BOUND)
        print(MAX_GUESSES - len(shots), "guesses left")
        if guess(target, shots):
            print("You WIN! Target", target, "hit in", len(shots), "guesses")
            return
        elif shots[-1] > target:
            print("Too HIGH!")
        else:
            print("Too LOW!")
    print("You LOSE! Target was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

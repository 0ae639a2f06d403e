import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    good = False
    while not good:
        a = input("Your guess? ")
        good = a.isdigit() and 0 < int(a) <= UPPER_BOUND and int(a) not in guesses
        if not good:
            print("INVALID! Not allowed.")
    guesses.append(int(a))
    return int(a) == target

def play(target):
    done = []
    while len(done) < MAX_GUESSES:
        print(MAX_GUESSES - len(done), "guesses left.")
        if guess(target, done):
            print("You WIN! The secret number was", target, "and it took you", len(done), "guesses.")
        elif done[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    goal = random.randint(1, UPPER_BOUND)
    play(goal)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    ok = False
    while ok == False:
        answer = input("Enter a guess: ")
        if answer.isdigit() == False:
            print("INVALID! not a number")
        elif int(answer) < 1 or int(answer) > UPPER_BOUND:
            print("INVALID! not in range")
        elif int(answer) in guesses:
            print("INVALID! repeat")
        else:
            ok = True
    guesses.append(int(answer))
    if int(answer) == target:
        return True
    else:
        return False

def play(target):
    guesses = []
    won = False
    while not won and len(guesses) < MAX_GUESSES:
        print("You have " + str(MAX_GUESSES - len(guesses)) + " guesses left.")
        won = guess(target, guesses)
        if guesses[-1] > target:
            print("Guess is too HIGH!")
        elif guesses[-1] < target:
            print("Guess is too LOW!")
    if won:
        print("You WIN! The number was " + str(target) + " and it took " + str(len(guesses)) + " guesses.")
    else:
        print("You LOSE! The number was " + target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

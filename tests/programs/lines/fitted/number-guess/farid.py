import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def is_valid(s, guesses):
    if s.isdigit() == False:
        return False
    if int(s) in guesses:
        return False
    return int(s) >= 1 and int(s) <= UPPER_BOUND

def guess(target, guesses):
    s = input("Please enter a number: ")
    while not is_valid(s, guesses):
        print("INVALID! It has to be a new whole number in the range.")
        s = input("Please enter a number: ")
    guesses.append(int(s))
    return guesses[-1] == target

def play(target):
    myGuesses = []
    for turn in range(1, MAX_GUESSES + 1):
        print("You have %d guesses left" % (MAX_GUESSES - turn))
        correct = guess(target, myGuesses)
        if correct:
            break
        if myGuesses[-1] > target:
            print("Guess is too HIGH!")
        if myGuesses[-1] < target:
            print("Guess is too LOW!")
    if correct:
        print("You WIN! The secret number was %d and it took you %d guesses." % (target, turn))
    else:
        print("You LOSE! The secret number was %d." % target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to %d." % UPPER_BOUND)
    secretNum = random.randint(1, UPPER_BOUND)
    play(secretNum)

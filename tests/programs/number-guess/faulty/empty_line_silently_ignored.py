# fault: non-numbers: an empty line is asked again without any INVALID! complaint
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        line = input("Enter your guess: ").strip()
        if line == "":
            continue
        if not line.isdecimal() or int(line) in guesses or not 0 < int(line) <= UPPER_BOUND:
            print("INVALID! Enter a new number in range.")
            continue
        guesses.append(int(line))
        return guesses[-1] == target

def play(target):
    history = []
    for turn in range(1, MAX_GUESSES + 1):
        print("Guesses left:", MAX_GUESSES + 1 - turn)
        if guess(target, history):
            print("You WIN! The secret number was {} and it took you {} guesses.".format(target, turn))
            return
        elif history[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print("You LOSE! The secret number was {}.".format(target))

if __name__ == '__main__':
    print("Try to guess the secret number from 1 to {}.".format(UPPER_BOUND))
    play(random.randint(1, UPPER_BOUND))

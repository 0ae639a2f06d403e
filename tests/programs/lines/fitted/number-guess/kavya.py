import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Asks the player for a number and checks it"""
    number = 0
    while number == 0:
        reply = input("Type your guess: ")
        if reply.isdigit() and 0 < int(reply) <= UPPER_BOUND:
            if int(reply) in guesses:
                print("INVALID! Same as an earlier guess.")
            else:
                number = int(reply)
        else:
            print("INVALID! Kindly enter a whole number within the range.")
    guesses.append(number)
    return number == target, number


def play(target):
    """Plays the full game"""
    previous = []
    for chance in range(MAX_GUESSES):
        print("Guesses left:", MAX_GUESSES - chance)
        is_right, number = guess(target, previous)
        if is_right:
            print("You WIN! The secret number was", target, "and it took you", chance + 1, "guesses.")
            return
        elif number > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    hidden = random.randint(1, UPPER_BOUND)
    play(hidden)

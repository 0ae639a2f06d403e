import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

player = "friend"


def guess(target, guesses):
    while True:
        reply = input("{}, what do you think it is? ".format(player))
        try:
            reply = int(reply)
        except ValueError:
            print("INVALID! Sorry {}, whole numbers only.".format(player))
            continue
        if reply <= 0:
            print("INVALID! The smallest allowed is 1.")
            continue
        if reply > UPPER_BOUND:
            print("INVALID! The biggest allowed is {}.".format(UPPER_BOUND))
            continue
        if reply in guesses:
            print("INVALID! You tried {} before.".format(reply))
            continue
        guesses.append(reply)
        return target == reply


def play(target):
    replies = list()
    for turn in range(1, MAX_GUESSES + 1):
        print("OK {}, you have {} guesses left.".format(player, MAX_GUESSES - turn + 1))
        if guess(target, replies):
            print("You WIN! The secret number was {} and it took you {} guesses.".format(target, turn))
            print("Well done, {}!".format(player))
            return True
        if target < replies[-1]:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was {}.".format(target))
    print("Better luck next time, {}.".format(player))
    return False


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    player = input("Hello! What is your name? ").strip().title() or player
    print("Nice to meet you, {}.".format(player))
    print("Try to guess the secret number from 1 to {}.".format(UPPER_BOUND))
    play(random.randint(1, UPPER_BOUND))

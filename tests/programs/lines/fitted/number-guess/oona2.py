import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    message = "Make a guess: "
    while True:
        answer = input(message)
        try:
            answer = int(answer)
        except ValueError:
            answer = -1
        if answer in guesses:
            print("INVALID! Same as an earlier guess.")
        elif 1 <= answer <= UPPER_BOUND:
            guesses.append(answer)
            return answer == target
        else:
            print("INVALID! It has to be a whole number in the range.")
        message = "Try again: "


def play(target):
    earlier = []
    while target not in earlier and len(earlier) < MAX_GUESSES:
        print("You still have", MAX_GUESSES - len(earlier), "guesses.")
        if guess(target, earlier):
            print("You WIN! The secret number was", target, "and it took you", len(earlier), "guesses.")
        elif earlier[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    if target not in earlier:
        print("You LOSE! The secret number was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    secret = random.randint(1, UPPER_BOUND)
    print("secret =", secret)
    play(secret)

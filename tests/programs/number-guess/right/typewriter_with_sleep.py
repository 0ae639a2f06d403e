import random
import sys
from time import sleep

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def say(text):
    """prints one letter at a time like an old RPG"""
    for ch in text:
        sys.stdout.write(ch)
        sys.stdout.flush()
        sleep(0.01)
    sys.stdout.write("\n")


def guess(target, guesses):
    while True:
        say("Speak thy number, traveller.")
        try:
            offering = int(input())
            if offering in guesses:
                say("INVALID! The wizard has heard that one.")
            elif offering >= 1 and offering <= UPPER_BOUND:
                guesses.append(offering)
                return offering == target
            else:
                say("INVALID! That lies beyond the realm.")
        except ValueError:
            say("INVALID! The wizard knows no such number.")


def play(target):
    offerings = []
    victory = False
    while not victory and len(offerings) < MAX_GUESSES:
        say("Thou hast " + str(MAX_GUESSES - len(offerings)) + " guesses left.")
        victory = guess(target, offerings)
        say("The wizard ponders...")
        sleep(0.5)
        if offerings[-1] > target:
            say("Guess is too HIGH!")
        if offerings[-1] < target:
            say("Guess is too LOW!")
    sleep(1)
    if victory:
        say("You WIN! The secret number was " + str(target) + " and it took you " + str(len(offerings)) + " guesses.")
    else:
        say("You LOSE! The secret number was " + str(target) + ".")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    say("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    rune = random.randint(1, UPPER_BOUND)
    play(rune)

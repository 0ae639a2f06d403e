import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        raw = input("Enter your guess: ")
        if raw.isdigit() == False:
            print("INVALID! Not a counting number.")
        elif int(raw) < 1 or int(raw) > UPPER_BOUND:
            print("INVALID! Beyond the limits.")
        elif guesses.count(int(raw)) > 0:
            print("INVALID! Already guessed.")
        else:
            guesses.append(int(raw))
            return int(raw) == target

def celebrate(target, used, spare):
    if used <= 3:
        print("Amazing. You WIN! The number was", target, "and it took you", used, "guesses.")
    elif used <= 7:
        print("Nice. You WIN! The number was", target, "and it took you", used, "guesses.")
    else:
        print("Phew. You WIN! The number was", target, "and it took you", spare, "guesses.")

def play(target):
    all_guesses = []
    spare = MAX_GUESSES
    while spare > 0:
        print("Guesses left:", spare)
        spare -= 1
        if guess(target, all_guesses):
            celebrate(target, len(all_guesses), spare)
            return
        if all_guesses[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))

import random
import sys
import time

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def briefing():
    print("AGENT, THE SAFE IS LOCKED.")
    print("The scanner beeps HIGH! or LOW! after each code, and INVALID! if it can't read it.")
    print("Crack it and you WIN! Trip the alarm and you LOSE!")
    input("[press Enter to accept the mission]")
    for n in (3, 2, 1):
        print(n, "...")
        time.sleep(1)


def guess(target, guesses):
    code = 0
    while code == 0:
        keypad = input("CODE> ").strip()
        if keypad.isdecimal():
            code = int(keypad)
        if code in guesses or code > UPPER_BOUND:
            code = 0
        if code == 0:
            print("INVALID! Keypad rejects that code.")
    guesses.append(code)
    return code == target


def play(target):
    briefing()
    codes = []
    while len(codes) < MAX_GUESSES:
        print("\nGuesses left before the alarm:", MAX_GUESSES - len(codes))
        if guess(target, codes):
            print("*click*")
            print("You WIN!")
            print("The secret number was", target, "and it took you", len(codes), "guesses.")
            return
        if codes[-1] > target:
            print("*beep* Guess is too HIGH!")
        else:
            print("*boop* Guess is too LOW!")
    print("You LOSE!")
    print("The secret number was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    combination = random.randint(1, UPPER_BOUND)
    play(combination)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    flag = True
    while flag:
        raw = input("Enter your guess: ").lower().strip()
        if raw.isdecimal() == False:
            print("INVALID! numbers only")
        elif int(raw) < 1 or int(raw) > UPPER_BOUND:
            print("INVALID! out of bounds")
        elif int(raw) in guesses:
            print("INVALID! repeat")
        else:
            flag = False
    guesses.append(int(raw))
    return int(raw) == target

def play(target):
    made = []
    for a in range(MAX_GUESSES):
        print("[" + player + "] round", a + 1, "- guesses left:", MAX_GUESSES - a)
        if guess(target, made):
            print("You WIN! The secret number was", target, "and it took you", a + 1, "guesses.")
            return
        if made[a] - target > 0:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    player = input("Gamer tag: ")
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))

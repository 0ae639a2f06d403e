import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    try:
        n = int(input("Your try: "))
    except ValueError:
        print("INVALID! Not a whole number.")
        return guess(target, guesses)
    if n in guesses or n < 1 or n > UPPER_BOUND:
        print("INVALID! Used already, or out of range.")
        return guess(target, guesses)
    guesses.append(n)
    return n == target

def play(target):
    tries = []
    for used in range(MAX_GUESSES):
        print(MAX_GUESSES - used, "guesses remain.")
        if guess(target, tries):
            print("You WIN! The secret number was", target, "and it took you", used + 1, "guesses.")
            return
        if tries[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    while True:
        print("1) Rules   2) Play   3) Quit")
        option = input("Enter a number: ").strip()
        if option == "1":
            print("Guess, read the hint, and guess again.")
        elif option == "2":
            play(random.randint(1, UPPER_BOUND))
        elif option == "3":
            break
        else:
            print("That is not on the menu.")

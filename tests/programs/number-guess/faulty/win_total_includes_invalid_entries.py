# fault: win: the total in the win message includes invalid entries
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    w = input("Type it: ").strip()
    if not w.isdecimal() or int(w) in guesses or not 1 <= int(w) <= UPPER_BOUND:
        print("INVALID! That one is free.")
        return False
    guesses.append(int(w))
    return int(w) == target

def play(target):
    good, tries = [], 0
    while len(good) < MAX_GUESSES:
        had = len(good)
        print("Guesses left:", MAX_GUESSES - had)
        tries += 1
        if guess(target, good):
            print(f"You WIN! The secret number was {target} and it took you {tries} guesses.")
            return
        if len(good) > had:
            print("Guess is too HIGH!" if good[-1] > target else "Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

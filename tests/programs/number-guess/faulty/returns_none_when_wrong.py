# fault: guess-result: guess returns None instead of False for a wrong guess
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    s = input("Guess: ").strip()
    while not (s.isdecimal() and 1 <= int(s) <= UPPER_BOUND and int(s) not in guesses):
        print("INVALID! Try again.")
        s = input("Guess: ").strip()
    guesses.append(int(s))
    if int(s) == target:
        return True

def play(target):
    made = []
    for k in range(MAX_GUESSES):
        print("Guesses left:", MAX_GUESSES - k)
        if guess(target, made):
            print(f"You WIN! The secret number was {target} and it took you {k + 1} guesses.")
            return
        print("Guess is too HIGH!" if made[k] > target else "Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

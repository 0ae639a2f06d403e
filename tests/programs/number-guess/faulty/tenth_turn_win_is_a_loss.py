# fault: win: a right guess on the tenth turn is reported as a loss
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    g = 0
    while g == 0:
        raw = input("Enter your guess: ").strip()
        if raw.isdecimal() and int(raw) <= UPPER_BOUND and int(raw) not in guesses:
            g = int(raw)
        if g == 0:
            print("INVALID! Try something else.")
    guesses.append(g)
    return g == target

def play(target):
    used = []
    while len(used) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(used))
        if guess(target, used):
            break
        print("Guess is too HIGH!" if used[-1] > target else "Guess is too LOW!")
    if len(used) == MAX_GUESSES:
        print(f"You LOSE! The secret number was {target}.")
    else:
        print(f"You WIN! The secret number was {target} and it took you {len(used)} guesses.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

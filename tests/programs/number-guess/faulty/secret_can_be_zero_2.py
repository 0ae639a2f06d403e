# fault: main: the secret is drawn with randint(0, UPPER_BOUND)
import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def valid(t, guesses):
    return t.isdecimal() and 0 < int(t) <= UPPER_BOUND and int(t) not in guesses
def guess(target, guesses):
    t = input("Go on then: ").strip()
    if not valid(t, guesses):
        print("INVALID! Doesn't count")
        return False
    guesses.append(int(t))
    return int(t) == target
def play(target):
    made = []
    for k in range(MAX_GUESSES):
        print(f"({MAX_GUESSES - k} guesses left)")
        while len(made) == k:
            got = guess(target, made)
        if got:
            print(f"You WIN! The secret number was {target} and it took you {k + 1} guesses.")
            return
        print("Guess is too LOW!" if made[k] < target else "Guess is too HIGH!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    hidden = random.randint(0, UPPER_BOUND)
    play(hidden)

import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    raw = input("Number? ").strip()
    if raw.isdecimal():
        if int(raw) >= 1 and int(raw) <= UPPER_BOUND:
            if int(raw) not in guesses:
                guesses.append(int(raw))
                return int(raw) == target
            else:
                print("INVALID! Used already")
        else:
            print("INVALID! Outside the range")
    else:
        print("INVALID! Not a counting number")
    return guess(target, guesses)
def play(target):
    past = []
    def turn(left):
        if left == 0:
            print(f"You LOSE! The secret number was {target}.")
            return
        print(left, "guess left" if left == 1 else "guesses left")
        if guess(target, past):
            print(f"You WIN! The secret number was {target} and it took you {len(past)} guesses.")
        else:
            print("Guess is too HIGH!" if past[-1] > target else "Guess is too LOW!")
            turn(left - 1)
    turn(MAX_GUESSES)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(target=random.randint(1, UPPER_BOUND))

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    shot = input("Take a shot: ")
    while not shot.isdigit() or int(shot) < 1 or int(shot) > UPPER_BOUND or int(shot) in guesses:
        print("INVALID! Needs to be a whole number in range that you haven't used.")
        shot = input("Take a shot: ")
    shot = int(shot)
    guesses.append(shot)
    return shot == target

def play(target):
    shots = []
    to_go = MAX_GUESSES
    while to_go:
        print(to_go, "guesses left")
        hit = guess(secret, shots)
        to_go -= 1
        if hit:
            print(f"You WIN! The secret number was {target} and it took you {len(shots)} guesses.")
            return
        if shots[-1] > target:
            print("Nope, too HIGH!")
        else:
            print("Nope, too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)

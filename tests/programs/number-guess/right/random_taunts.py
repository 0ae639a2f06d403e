import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

TAUNTS = ["Nope.", "My cat could do better.", "Don't be so slow!", "Keep going, you could still win.",
          "Ha! You're going to lose.", "Not even close. Or is it?"]


def guess(target, guesses):
    print("Go on then:")
    try:
        shot = int(input())
    except ValueError:
        print("INVALID! Do you know what a whole number is?")
        return guess(target, guesses)
    if shot > UPPER_BOUND:
        print("INVALID! Way too high to be allowed.")
    elif shot < 1:
        print("INVALID! Way too low to be allowed.")
    elif shot in guesses:
        print("INVALID! It was wrong the first time too.")
    else:
        guesses.append(shot)
        return shot == target
    return guess(target, guesses)


def play(target):
    shots = []
    for spent in range(MAX_GUESSES):
        left = MAX_GUESSES - spent
        if left == 1:
            print("Last chance! Only 1 guess left.")
        else:
            print(f"{left} guesses left.")
        if guess(target, shots):
            break
        direction = "LOW" if shots[-1] < target else "HIGH"
        print(f"Guess is too {direction}! {TAUNTS[random.randint(0, len(TAUNTS) - 1)]}")
    if shots[-1] != target:
        print(f"You LOSE! The secret number was {target}. Told you so.")
    else:
        print(f"Fine. You WIN! The secret number was {target} and it took you {len(shots)} guesses.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}. Bet you can't.")
    mine = random.randint(1, UPPER_BOUND)
    play(mine)

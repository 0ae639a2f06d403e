import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    """Get one good guess."""
    try:
        pick = int(input("Pick: "))
    except ValueError:
        print("INVALID! That's no integer.")
        return guess(target, guesses)
    if pick < 1 or pick > UPPER_BOUND:
        print("INVALID! Stay between 1 and", UPPER_BOUND)
        return guess(target, guesses)
    elif pick in guesses:
        print("INVALID! Picked already.")
        guess(target, guesses)
    else:
        guesses.append(pick)
        if pick == target:
            return True
    return False

def play(target):
    """Run the game."""
    picks = []
    for left in range(MAX_GUESSES, 0, -1):
        print(left, "guesses left")
        if guess(target, picks):
            print(f"You WIN! The secret number was {target} and it took you {len(picks)} guesses.")
            return
        elif picks[-1] > target:
            print("Guess is too HIGH!")
        elif picks[-1] < target:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    answer = random.randint(1, UPPER_BOUND)
    play(answer)

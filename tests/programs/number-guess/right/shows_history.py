from random import randint, seed
import sys
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES
def guess(target, guesses):
    ok = False
    while ok == False:
        print("Type a number")
        try:
            g = int(input())
            ok = g >= 1 and g <= UPPER_BOUND and guesses.count(g) == 0
        except ValueError:
            ok = False
        if not ok:
            print("INVALID! It has to be a new whole number from 1 to", UPPER_BOUND)
    guesses.append(g)
    return g == target
def play(target):
    history = []
    lives = MAX_GUESSES
    while lives:
        if history:
            print("So far you tried", history)
        print("You've got", lives, "guesses left.")
        right = guess(target, history)
        lives -= 1
        if right:
            print(f"You WIN! The secret number was {target} and it took you {MAX_GUESSES - lives} guesses.")
            return
        elif history[len(history) - 1] < target:
            print("Guess is too LOW! Aim bigger")
        else:
            print("Guess is too HIGH! Aim smaller")
    print(f"You LOSE! The secret number was {target}. Better luck next time")
if __name__ == '__main__':
    if len(sys.argv) > 1:
        seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(randint(1, UPPER_BOUND))

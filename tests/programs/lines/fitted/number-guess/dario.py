import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    g = int(input("guess: "))
    if g < 1 or g > UPPER_BOUND:
        print("INVALID! not in range")
        return guess(target, guesses)
    if g in guesses:
        print("INVALID! no repeats")
        return guess(target, guesses)
    guesses.append(g)
    return g == target

def play(target):
    lst = []
    lives = MAX_GUESSES
    while lives > 0:
        print("guesses left =", lives)
        r = guess(target, lst)
        lives = lives - 1
        if r == True:
            print("You WIN! number was", target, "and you needed", len(lst), "guesses")
            return
        elif lst[-1] < target:
            print("too LOW!")
        else:
            print("too HIGH!")
    print("You LOSE! number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to 1024.")
    x = random.randint(1, UPPER_BOUND)
    play(x)

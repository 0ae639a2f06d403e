# fault: hints: every hint is about the first guess, not the latest
import random, sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        print("Enter a guess")
        try: z = int(input())
        except ValueError: z = -1
        if z in guesses: print("INVALID! same as before")
        elif z < 1 or z > UPPER_BOUND: print("INVALID! no good")
        else:
            guesses.append(z)
            return z == target

def play(target):
    gs = []
    win = False
    for t in range(MAX_GUESSES):
        print("guesses left", MAX_GUESSES - t)
        win = guess(target, gs)
        if win: break
        newest = gs[0]
        if newest > target: print("Guess is too HIGH!")
        else: print("Guess is too LOW!")
    if win: print("You WIN! The secret number was", target, "and it took you", len(gs), "guesses.")
    else: print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    s = random.randint(1, UPPER_BOUND)
    play(s)

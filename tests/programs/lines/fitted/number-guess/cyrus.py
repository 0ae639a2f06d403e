import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def in_range(n):
    return n > 0 and n <= UPPER_BOUND

def guess(target, guesses):
    t = input("> ")
    if t.isdigit() and in_range(int(t)) and int(t) not in guesses:
        guesses.append(int(t))
        return int(t) == target
    print("INVALID! bad entry, go again")
    return guess(target, guesses)

def play(target):
    g = []
    while True:
        left = MAX_GUESSES - len(g)
        if left == 0:
            print("You LOSE! The secret number was", target)
            break
        print("Guesses left:", left)
        if guess(target, g):
            print("You WIN! The secret number was", target, "and it took you", len(g), "guesses.")
            break
        if g[-1] < target:
            print("too LOW!")
        else:
            print("too HIGH!")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    num = random.randint(1, UPPER_BOUND)
    play(num)

from random import randint, seed
from sys import argv
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def winner(t, n):
    print("You WIN!")
    print("The secret number was", t)
    print("and it took you", n, "guesses.")
    exit()

def loser(t):
    print("You LOSE!")
    print("The secret number was", t)
    exit()

def getnum():
    try:
        return int(input("number please "))
    except ValueError:
        return 0

def guess(target, guesses):
    q = getnum()
    while q < 1 or q > UPPER_BOUND or q in guesses:
        print("INVALID! do over")
        q = getnum()
    guesses.append(q)
    return q == target

def play(target):
    L = []
    while True:
        print("Guesses left:", MAX_GUESSES - len(L))
        if guess(target, L): winner(target, len(L))
        if len(L) >= MAX_GUESSES: loser(target)
        if L[-1] > target: print("Guess is too HIGH!")
        else: print("Guess is too LOW!")

if __name__ == '__main__':
    if len(argv) > 1:
        seed(argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(randint(1, UPPER_BOUND))

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        word = input("Go: ")
        try:
            k = int(word)
        except ValueError:
            print("INVALID! Not an integer.")
        else:
            if 0 < k <= UPPER_BOUND and k not in guesses:
                guesses.append(k)
                return k == target
            print("INVALID! Out of range or used.")

def play(target):
    so_far = []
    for i in range(MAX_GUESSES):
        print("Guesses left:", MAX_GUESSES - i)
        right = guess(secret, so_far)
        if right:
            print("You WIN! The secret number was", target, "and it took you", i + 1, "guesses.")
            return
        elif so_far[i] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)

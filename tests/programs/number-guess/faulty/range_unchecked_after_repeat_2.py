# fault: validation: a number out of range is accepted straight after a repeated guess
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def read_int():
    while True:
        try:
            return int(input("Enter your guess: "))
        except ValueError:
            print("INVALID! Whole numbers only.")

def guess(target, guesses):
    n = read_int()
    while not 1 <= n <= UPPER_BOUND:
        print("INVALID! Out of range.")
        n = read_int()
    while n in guesses:
        print("INVALID! Already guessed.")
        n = read_int()
    guesses.append(n)
    return n == target

def play(target):
    old = []
    for left in range(MAX_GUESSES, 0, -1):
        print("Guesses left: %d" % left)
        if guess(target, old):
            print("You WIN! The secret number was %d and it took you %d guesses." % (target, len(old)))
            return
        print("Guess is too %s!" % ("HIGH" if old[-1] > target else "LOW"))
    print("You LOSE! The secret number was %d." % target)

if __name__ == '__main__':
    print("Try to guess the secret number from 1 to %d." % UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))

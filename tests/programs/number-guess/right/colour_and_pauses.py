import time
import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

RED = "\033[31m"
END = "\033[0m"
def complain(why):
    print(RED + "INVALID! " + END + why)
def guess(target, guesses):
    while True:
        try:
            num = int(input("🎯 Take a shot: "))
        except ValueError:
            complain("I need a number 🙄")
            continue
        if num in guesses:
            complain("Deja vu")
        elif not 0 < num <= UPPER_BOUND:
            complain("Way off the board")
        else:
            guesses.append(num)
            return target == num
def play(target):
    shots = []
    won = False
    while not won and len(shots) != MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(shots), "❤" * (MAX_GUESSES - len(shots)))
        won = guess(target, shots)
        time.sleep(0.5)
        if shots[-1] > target:
            print(RED + "Guess is too HIGH!" + END)
        if shots[-1] < target:
            print(RED + "Guess is too LOW!" + END)
    if won:
        print("🎉 You WIN! The secret number was %d and it took you %d guesses." % (target, len(shots)))
    else:
        print("💀 You LOSE! The secret number was %d." % target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to %d." % UPPER_BOUND)
    x = random.randint(1, UPPER_BOUND)
    play(x)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

wins = 0
losses = 0

def guess(target, guesses):
    e = input("Guess: ").strip()
    while not (e.isdecimal() and 1 <= int(e) <= UPPER_BOUND and int(e) not in guesses):
        print("INVALID!")
        e = input("Guess: ").strip()
    guesses.append(int(e))
    return int(e) == target

def play(target):
    global wins, losses
    arr = []
    while len(arr) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(arr), "  (wins:", wins, "losses:", str(losses) + ")")
        if guess(target, arr):
            wins = wins + 1
            print("You WIN! The secret number was", target, "and it took you", len(arr), "guesses.")
            return
        if arr[len(arr) - 1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    losses = losses + 1
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    again = "y"
    while again == "y":
        print("Try to guess the secret number from 1 to", UPPER_BOUND)
        play(random.randint(1, UPPER_BOUND))
        print("SCOREBOARD   WIN! x", wins, "  LOSE! x", losses)
        again = input("Another round? y/n ").lower()

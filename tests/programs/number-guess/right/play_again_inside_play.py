import random as rnd
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    # loop until we get something we can use
    while True:
        inp = input("Please enter a guess between 1 and " + str(UPPER_BOUND) + ": ")
        try:
            inp = int(inp)
        except ValueError:
            print("INVALID! Please use numbers.")
        else:
            repeat = False
            for old in guesses:
                if old == inp:
                    repeat = True
            if repeat:
                print("INVALID! Please don't repeat yourself.")
            elif inp > 0 and inp < UPPER_BOUND + 1:
                guesses.append(inp)
                break
            else:
                print("INVALID! Please stay in range.")
    # check it
    if inp != target:
        return False
    return True

def play(target):
    all_guesses = []
    turn = 1
    status = "playing"
    while status == "playing":
        print("Round", turn, "- guesses left:", MAX_GUESSES + 1 - turn)
        if guess(target, all_guesses):
            status = "won"
        else:
            if all_guesses[turn - 1] > target:
                print("Guess is too HIGH!")
            else:
                print("Guess is too LOW!")
            turn += 1
            if turn > MAX_GUESSES:
                status = "lost"
    if status == "won":
        print("You WIN! The secret number was", target, "and it took you", turn, "guesses.")
    else:
        print("You LOSE! The secret number was", target)
    # extra: another go
    if input("Would you like to play again? (yes/no): ").lower().startswith("y"):
        play(rnd.randint(1, UPPER_BOUND))
    else:
        print("Bye!")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        rnd.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    num = rnd.randint(1, UPPER_BOUND)
    play(num)

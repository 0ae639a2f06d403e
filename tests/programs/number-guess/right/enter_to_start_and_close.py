import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    entry = input("Type a number and press Enter: ")
    while not entry.strip().isdecimal() or not 1 <= int(entry) <= UPPER_BOUND or int(entry) in guesses:
        entry = input("INVALID! Please type a different number: ")
    guesses.append(int(entry))
    return int(entry) == target


def play(target):
    guess_list = []
    count = 0
    finished = False
    while not finished:
        print("Number of guesses left =", MAX_GUESSES - count)
        result = guess(target, guess_list)
        count = count + 1
        if result == True:
            print("You WIN! The secret number was", target, "and it took you", count, "guesses.")
            finished = True
        elif count == MAX_GUESSES:
            print("You LOSE! The secret number was ", target, ".", sep="")
            finished = True
        elif guess_list[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to ", UPPER_BOUND, ".", sep="")
    input("Press Enter when you are ready...")
    secret_number = random.randint(1, UPPER_BOUND)
    play(secret_number)
    # otherwise the window shuts straight away on my laptop
    input("Press Enter to close.")

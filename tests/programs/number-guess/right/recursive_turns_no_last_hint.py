import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def play(target):
    def turn(past):
        print("Guesses left:", MAX_GUESSES - len(past))
        size = len(past)
        if guess(target, past):
            return f"You WIN! The secret number was {target} and it took you {len(past)} guesses."
        if len(past) == MAX_GUESSES:
            # a hint is no use now
            return f"You LOSE! The secret number was {target}."
        if len(past) != size:
            print("Guess is too HIGH!" if past[-1] > target else "Guess is too LOW!")
        return turn(past)

    print(turn([]))


def guess(target, guesses):
    match input("Well? ").split():
        case [word] if word.isdecimal() and int(word) in guesses:
            print("INVALID! No repeats.")
        case [word] if word.isdecimal() and 1 <= int(word) <= UPPER_BOUND:
            guesses.append(int(word))
            return int(word) == target
        case []:
            print("INVALID! You typed nothing.")
        case _:
            print("INVALID! One whole number in the range, please.")
    return False


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

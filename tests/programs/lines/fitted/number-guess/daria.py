import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        answer = input("What do you think it is? ")
        if answer.isdigit:
            number = int(answer)
            if number < 1 or number > UPPER_BOUND:
                print("INVALID! It is not in the range.")
            elif number in guesses:
                print("INVALID! You had that one.")
            else:
                guesses.append(number)
                return number == target
        else:
            print("INVALID! That is not a number.")

def play(target):
    numbers = []
    success = False
    while len(numbers) < MAX_GUESSES and not success:
        print("Guesses remaining:", MAX_GUESSES - len(numbers))
        success = guess(target, numbers)
        if not success and numbers[-1] > target:
            print("Too HIGH!")
        elif not success:
            print("Too LOW!")
    if success:
        print("You WIN! The number is", target, "and you used", len(numbers), "guesses")
    else:
        print("You LOSE! The number is", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        response = input("Please enter a guess: ")
        if not response.isdigit():
            print("INVALID! Please use digits.")
            continue
        number = int(response)
        if not (1 <= number <= UPPER_BOUND):
            print("INVALID! Please stay in range.")
            continue
        if response in guesses:
            print("INVALID! Please try a new number.")
            continue
        guesses.append(number)
        return number == target

def play(target):
    previous = []
    for remaining in range(MAX_GUESSES, 0, -1):
        print(f"Remaining guesses: {remaining}")
        if guess(target, previous):
            print(f"You WIN! The secret number was {target} and it took you {len(previous)} guesses.")
            break
        latest = previous[-1]
        print("Guess is too " + ("LOW!" if latest < target else "HIGH!"))
    else:
        print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))

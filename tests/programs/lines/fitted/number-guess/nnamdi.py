import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while 1:
        try:
            user_guess = int(input("Enter guess: "))
            if user_guess in guesses:
                print("INVALID! Duplicate guess.")
            elif user_guess in range(1, UPPER_BOUND + 1):
                guesses += [user_guess]
                return user_guess == target
            else:
                print("INVALID! Guess is out of bounds.")
        except ValueError:
            print("INVALID! Guess must be an integer.")

def play(target):
    guess_list = []
    status = "playing"
    while status == "playing":
        print(f"Guesses left: {MAX_GUESSES - len(guess_list)}")
        if guess(target, guess_list):
            status = "won"
        else:
            latest = guess_list[0]
            if latest < target:
                print("Guess is too LOW!")
            else:
                print("Guess is too HIGH!")
            if len(guess_list) == MAX_GUESSES:
                status = "lost"
    if status == "won":
        print(f"You WIN! The secret number was {target} and it took you {len(guess_list)} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    the_number = random.randint(1, UPPER_BOUND)
    play(the_number)

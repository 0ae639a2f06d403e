import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

# asks the user for a guess
def guess(target, guesses):
    keep_asking = True
    while keep_asking:
        user_input = input("Enter your guess: ").strip()
        if user_input.isdigit():
            user_number = int(user_input)
            if user_number == 0 or user_number > UPPER_BOUND:
                print("INVALID! Your guess is not in range.")
            elif user_number in guesses:
                print("INVALID! You can't guess the same thing twice.")
            else:
                keep_asking = False
        else:
            print("INVALID! Your guess must be a positive whole number.")
    guesses.append(user_number)
    return user_number == target

# plays the game
def play(target):
    my_list = []
    for x in range(0, MAX_GUESSES):
        print("You have", MAX_GUESSES - x, "guesses left!")
        got_it = guess(target, my_list)
        if got_it:
            print("You WIN! The secret number was", target, "and it took you", len(my_list), "guesses.")
            return
        if my_list[x] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    random_number = random.randint(1, UPPER_BOUND)
    play(random_number)

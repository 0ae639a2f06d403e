# fault: win: the game goes on asking after WIN!
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    player_input = input("Please guess: ").strip()
    while (not player_input.isdecimal()
           or int(player_input) in guesses
           or int(player_input) not in range(1, UPPER_BOUND + 1)):
        print("INVALID! Please try again.")
        player_input = input("Please guess: ").strip()
    guesses.append(int(player_input))
    return int(player_input) == target


def play(target):
    player_guesses = []
    has_won = False
    for index in range(MAX_GUESSES):
        print("Guesses left:", MAX_GUESSES - index)
        if guess(target, player_guesses):
            has_won = True
            print("You WIN! The secret number was", target, "and it took you", index + 1, "guesses.")
        elif player_guesses[index] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    if not has_won:
        print("You LOSE! The secret number was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    random_number = random.randint(1, UPPER_BOUND)
    play(random_number)

import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    # list of everything your still allowed to say
    allowed = [str(n) for n in range(1, UPPER_BOUND + 1) if n not in guesses]
    said = input("How many coins has the dragon got? ").strip()
    while said not in allowed:
        print("INVALID! The dragon snorts at you.")
        said = input("How many coins has the dragon got? ").strip()
    guesses.append(int(said))
    return guesses[-1] == target
def play(target):
    said = []
    ending = f"You LOSE! The secret number was {target}."
    for used in range(MAX_GUESSES):
        print("The dragon growls:", MAX_GUESSES - used, "guesses left, mortal.")
        if guess(target, said):
            ending = f"You WIN! The secret number was {target} and it took you {used + 1} guesses."
            break
        if said[used] < target:
            print("Guess is too LOW! He is insulted.")
        else:
            print("Guess is too HIGH! He is flattered.")
    print(ending)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    knight = input("What is your name, knight? ")
    print("Welcome " + knight + "!")
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    coins = random.randint(1, UPPER_BOUND)
    play(coins)

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    reply = input("Your number: ")
    if not reply.isdecimal() or not 0 < int(reply) <= UPPER_BOUND:
        print("INVALID! That is not one of the possible numbers.")
        return False
    if int(reply) in guesses:
        print("INVALID! That is a repeat.")
        return False
    guesses.append(int(reply))
    return guesses[-1] == target

def play(target):
    made = []
    while True:
        left = MAX_GUESSES - len(made)
        print("Guesses left:", left)
        if left == 1:
            print("Make it count...")
        if guess(target, made):
            print(f"You WIN! The secret number was {target} and it took you {len(made)} guesses.")
            return
        if left == 1:
            print(f"You LOSE! The secret number was {target}.")
            return
        if MAX_GUESSES - len(made) < left:
            word = "HIGH!" if made[-1] > target else "LOW!"
            print("Guess is too", word)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    hidden = random.randint(1, UPPER_BOUND)
    play(hidden)

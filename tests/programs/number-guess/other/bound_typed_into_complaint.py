# fault: constants: the out-of-range complaint spells out 1024 instead of using UPPER_BOUND
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        said = input("Enter your guess: ").strip()
        if not said.isdecimal() or not 1 <= int(said) <= UPPER_BOUND:
            print("INVALID! It must be a whole number from 1 to 1024.")
        elif int(said) in guesses:
            print(f"INVALID! You have already guessed {said}.")
        else:
            guesses.append(int(said))
            return guesses[-1] == target

def play(target):
    earlier = []
    while target not in earlier:
        if len(earlier) == MAX_GUESSES:
            print(f"You LOSE! The secret number was {target}.")
            return
        print(f"Guesses left: {MAX_GUESSES - len(earlier)}")
        if not guess(target, earlier):
            print("Guess is too HIGH!" if earlier[-1] > target else "Guess is too LOW!")
    print(f"You WIN! The secret number was {target} and it took you {len(earlier)} guesses.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

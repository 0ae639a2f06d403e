# fault: remaining: the guesses left run from 9 to 0, beside a correct turn counter
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    entry = input("Well? ").strip()
    if entry.isdecimal() and 0 < int(entry) <= UPPER_BOUND and int(entry) not in guesses:
        guesses.append(int(entry))
        return int(entry) == target
    print("INVALID! Think again.")
    return guess(target, guesses)

def play(target):
    entries = []
    for turn in range(1, MAX_GUESSES + 1):
        print(f"Turn {turn} of {MAX_GUESSES}. Guesses left: {MAX_GUESSES - turn}")
        if guess(target, entries):
            print(f"You WIN! The secret number was {target} and it took you {turn} guesses.")
            break
        print("Guess is too LOW!" if target > entries[-1] else "Guess is too HIGH!")
    else:
        print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

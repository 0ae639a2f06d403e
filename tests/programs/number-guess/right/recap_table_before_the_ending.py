import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def recap(target, guesses):
    print("turn  guess  off by")
    for turn, value in enumerate(guesses, 1):
        print(f"{turn:4}  {value:5}  {value - target:+6}")


def guess(target, guesses):
    size = len(guesses)
    while len(guesses) == size:
        word = input("Enter your guess: ").strip()
        if word.isdecimal() and int(word) in set(range(1, UPPER_BOUND + 1)) - set(guesses):
            guesses.append(int(word))
        else:
            print("INVALID! This does not use up 1 of your guesses.")
    return guesses[size] == target


def play(target):
    record = []
    found = False
    while not found and len(record) < MAX_GUESSES:
        print(f"You have made {len(record)} guesses, which leaves {MAX_GUESSES - len(record)}.")
        found = guess(target, record)
        if not found:
            print("Guess is too LOW!" if record[-1] < target else "Guess is too HIGH!")
    recap(target, record)
    if found:
        print(f"You WIN! The secret number was {target} and it took you {len(record)} of your {MAX_GUESSES} guesses.")
    else:
        print(f"0 guesses left. You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

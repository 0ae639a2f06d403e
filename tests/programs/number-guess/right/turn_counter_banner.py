import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        entry = input(f"Guess #{len(guesses) + 1} (1-{UPPER_BOUND}): ")
        try:
            value = int(entry)
            assert 1 <= value <= UPPER_BOUND
            assert value not in guesses
            break
        except (ValueError, AssertionError):
            print(f"INVALID! I can't take '{entry}'.")
    guesses.append(value)
    return value == target
def hint(value, target):
    words = {True: "HIGH!", False: "LOW!"}
    print("Guess is too " + words[value > target])
def play(target):
    guesses = list()
    turn = 1
    while turn <= MAX_GUESSES:
        print(f"===== Turn {turn}: {MAX_GUESSES - turn + 1} guesses left =====")
        if guess(target, guesses):
            break
        hint(guesses[-1], target)
        turn += 1
    if target in guesses:
        print(f"You WIN! The secret number was {target} and it took you {turn} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("*** HI-LO by Priya ***")
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    answer = random.randint(1, UPPER_BOUND)
    play(answer)

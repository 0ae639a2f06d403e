from random import randint

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """One attempt only. A bad entry leaves the list alone."""
    try:
        value = int(input("> "))
    except ValueError:
        value = None
    if value is None or value in guesses or value not in range(1, UPPER_BOUND + 1):
        print("INVALID! No charge for that one.")
        return False
    guesses += [value]
    return value == target


def play(target):
    log, floor, ceiling = [], 1, UPPER_BOUND
    while len(log) != MAX_GUESSES:
        before = len(log)
        print(f"It lies between {floor} and {ceiling}, and you have {MAX_GUESSES - before} to go.")
        if guess(target, log):
            print(f"{len(log)} guesses to find {target}. You WIN!")
            return True
        if len(log) == before:
            continue
        if log[-1] > target:
            ceiling = min(ceiling, log[-1] - 1)
            print("Guess is too HIGH! Go lower.")
        else:
            floor = max(floor, log[-1] + 1)
            print("Guess is too LOW! Go higher.")
    print(f"It was {target}. You LOSE!")
    return False


if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(randint(1, UPPER_BOUND))

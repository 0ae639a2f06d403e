import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def box(*rows):
    w = max(map(len, rows)) + 2
    print("╔" + "═" * w + "╗")
    for r in rows:
        print("║" + r.center(w) + "║")
    print("╚" + "═" * w + "╝")

def guess(target, guesses):
    free = {str(i) for i in range(1, UPPER_BOUND + 1) if i not in guesses}
    while (typed := input("» ").strip().lstrip("+0")) not in free:
        print("INVALID! That one is not on offer.")
    guesses.append(int(typed))
    return int(typed) == target

def play(target):
    shots = []
    while target not in shots and len(shots) < MAX_GUESSES:
        box("GUESSES LEFT", str(MAX_GUESSES - len(shots)))
        if not guess(target, shots):
            box("Guess is too HIGH!" if shots[-1] > target else "Guess is too LOW!")
    if target in shots:
        box("You WIN!", "", f"Secret number: {target}", f"Guesses taken: {len(shots)}")
    else:
        box("You LOSE!", "", f"Secret number: {target}")

if __name__ == '__main__':
    box("NUMBER HUNT", f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

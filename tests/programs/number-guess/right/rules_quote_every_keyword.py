import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

RULES = f"""Try to guess the secret number from 1 to {UPPER_BOUND}.
After each guess I say too HIGH! or too LOW!
Anything silly is INVALID! and does not count.
Find it in {MAX_GUESSES} tries and you WIN! Otherwise you LOSE!
"""

def guess(target, guesses):
    text = input("Your guess? ").strip()
    while not text.isdecimal() or not 0 < int(text) <= UPPER_BOUND or int(text) in guesses:
        print("INVALID! I need a new whole number in range.")
        text = input("Once more? ").strip()
    guesses.append(int(text))
    return int(text) == target

def play(target):
    so_far = []
    while len(so_far) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(so_far))
        if guess(target, so_far):
            print("You WIN! The secret number was", target, "and it took you", len(so_far), "guesses.")
            break
        print("Guess is too LOW!" if so_far[-1] < target else "Guess is too HIGH!")
    else:
        print("You LOSE! The secret number was", target)

if __name__ == "__main__":
    print(RULES)
    play(random.randint(1, UPPER_BOUND))

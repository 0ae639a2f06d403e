import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def make_coach():
    lo, hi = 1, UPPER_BOUND
    def coach(value, over):
        nonlocal lo, hi
        if over:
            hi = min(hi, value - 1)
        else:
            lo = max(lo, value + 1)
        return f"Numbers left: {hi - lo + 1}. Tip: try {(lo + hi) // 2}."
    return coach

def guess(target, guesses):
    while True:
        t = input("Go on then: ").strip()
        if not t:
            print("INVALID! You typed nothing.")
        elif not t.isdecimal() or int(t) == 0 or int(t) > UPPER_BOUND:
            print("INVALID! Check the range.")
        elif int(t) in guesses:
            print("INVALID! Been there.")
        else:
            guesses.append(int(t))
            return target == int(t)

def play(target):
    coach, seen = make_coach(), []
    while len(seen) < MAX_GUESSES:
        print(f"Guesses left: {MAX_GUESSES - len(seen)}")
        if guess(target, seen):
            print(f"You WIN! The secret number was {target} and it took you {len(seen)} guesses.")
            return
        over = seen[-1] > target
        print("Guess is too HIGH!" if over else "Guess is too LOW!")
        if len(seen) < MAX_GUESSES:
            print(coach(seen[-1], over))
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

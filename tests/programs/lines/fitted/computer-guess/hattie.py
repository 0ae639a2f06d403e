import random


def say_hello():
    print("Hi! Think of a number between 1 and 100.")
    print("I have seven goes.")


def next_guess(lo, hi):
    return random.randint(lo, hi)


def verdict(n):
    print(f"How about {n}?")
    v = input("h = too high, l = too low, c = correct: ")
    if v in ("h", "l", "c"):
        return v
    print("Pardon?")
    return verdict(n)


def main():
    say_hello()
    lo, hi = 1, 100
    for _ in range(7):
        n = next_guess(lo, hi)
        v = verdict(n)
        if v == "c":
            print("Got it! I win!")
            return
        if v == "l":
            lo = n + 1
        else:
            hi = n - 1
        if hi < lo:
            break
    print("You win, I'm stumped.")


main()

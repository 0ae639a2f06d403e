from random import randint
def choose(lo, hi, left):
    # each side has to be small enough for the guesses after this one
    room = 2 ** (left - 1) - 1
    return randint(max(lo, hi - room), min(hi, lo + room))
def banner():
    print("=" * 30)
    print("Think of a number from 1 to 100")
def main():
    banner()
    lo, hi = 1, 100
    for left in range(7, 0, -1):
        g = choose(lo, hi, left)
        while True:
            w = input(f"{left} guesses left. Is {g} high, low or right? ")
            if w in {"high", "low", "right"}:
                break
            print("Type high if I'm too high, low if I'm too low, or right")
        if w == "right":
            print("I win!")
            return
        if w == "high":
            hi = g - 1
        else:
            lo = g + 1
        if hi < lo:
            break
    print("You win! (or cheated)")
main()

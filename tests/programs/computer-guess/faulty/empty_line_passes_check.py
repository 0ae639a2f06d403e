# fault: validation: an empty line passes the `in "HLC"` test and counts as too low
import time


def splash():
    print("Get a number from 1 to 100 in your head...")
    time.sleep(1)


def letter_for(guess):
    letter = input(f"How about {guess}? H = too high, L = too low, C = correct: ").upper()
    while letter not in "HLC":
        letter = input("H, L or C only: ").upper()
    return letter


def main():
    splash()
    lo, hi = 1, 100
    used = 0
    while True:
        guess = (lo + hi) // 2
        letter = letter_for(guess)
        used += 1
        if letter == "C":
            print("Boom. I win.")
            break
        elif letter == "H":
            hi = guess - 1
        else:
            lo = guess + 1
        if used == 7 or lo > hi:
            print("You win. Respect.")
            break


main()

def preamble():
    print("You choose a number from 1 to 100, I find it.")

def confirm(guess):
    # True when the guess is right
    ans = input(f"{guess}, right? (y/n) ").lower()
    while ans not in ("y", "n"):
        ans = input("Just y or n: ").lower()
    return ans == "y"

def too_high():
    ans = input("Too high or too low? (h/l) ").lower()
    return ans == "h"

def main():
    preamble()
    start, stop = 1, 100
    misses = 0
    while misses < 7 and start <= stop:
        guess = (start + stop) // 2
        if confirm(guess):
            print("Voila, I win!")
            break
        misses += 1
        if too_high():
            stop = guess - 1
        else:
            start = guess + 1
    else:
        print("No idea then. You win!")

if __name__ == "__main__":
    main()

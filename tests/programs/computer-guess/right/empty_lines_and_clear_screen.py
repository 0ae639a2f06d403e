import os
def wipe():
    if os.name == "nt":
        os.system("cls")
    else:
        print("\n" * 8)

def verdict(guess):
    words = {"way up there": -1, "way down there": 1, "spot on": 0}
    while True:
        print('My guess is ' + str(guess) + '. Type "way up there" if I guessed too high,')
        print('"way down there" if I guessed too low, or "spot on".')
        try:
            return words[input().strip().lower()]
        except KeyError:
            print("Type it exactly please")

def main():
    input("CS 101 Project 3. Hit return")
    input("Think of a number from 1 to 100 and hit return")
    low = 1
    high = 100
    for i in range(7):
        wipe()
        guess = (low + high) // 2
        v = verdict(guess)
        if v == 0:
            print("I guessed it, better luck next time!")
            break
        elif v == 1:
            low = guess + 1
        else:
            high = guess - 1
        if i == 6 or low > high:
            print("I didn't guess it. You win!")
            break
    input("Hit return to close")
main()

# fault: binary-search-bound: guesses at random inside the open range, so seven guesses are often too few
import random
def greet():
    print("Think of a number from 1 to 100 🙂")
def feedback(g):
    f = input(f"Is {g} too high (H), too low (L) or correct (C)?? ").lower()
    while f not in ["h", "l", "c"]:
        f = input("H, L or C: ").lower()
    return f
def main():
    greet()
    low, high, lives = 1, 100, 7
    while lives > 0 and low <= high:
        g = random.randint(low, high)
        f = feedback(g)
        if f == "c":
            print("Yay! I guessed your number")
            return
        if f == "h":
            high = g - 1
        else:
            low = g + 1
        lives -= 1
    print("You win 😭")
main()

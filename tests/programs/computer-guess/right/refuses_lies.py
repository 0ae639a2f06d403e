def welcome():
    print("Welcome to my guessing game. You think of a number 1-100.")
def possible(a, b):
    return a <= b
def main():
    welcome()
    mn = 1
    mx = 100
    misses = 0
    while misses < 7:
        guess = (mn + mx) // 2
        fb = input(f"Is {guess} too high (H), too low (L), or correct (C)? ").upper()
        if fb == "C":
            print(f"The computer guessed your number, {guess}, correctly!")
            return
        if fb != "H" and fb != "L":
            print("Invalid input.")
        elif misses == 6:
            misses = 7
        elif fb == "H" and possible(mn, guess - 1):
            mx = guess - 1
            misses += 1
        elif fb == "L" and possible(guess + 1, mx):
            mn = guess + 1
            misses += 1
        else:
            print("That cant be true with what you said before. Ill ask again.")
    print("You win, I used all my guesses")
main()

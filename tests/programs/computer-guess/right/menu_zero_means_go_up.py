from math import ceil
def next_guess(lo, hi):
    return ceil((lo + hi) / 2)
def show(guess):
    print("+-------+")
    print("|  %03d  |" % guess)
    print("+-------+")
def main():
    print("Choose a secret number, 1 to 100.")
    lo = 1; hi = 100; lives = 7
    while lives > 0 and lo <= hi:
        guess = next_guess(lo, hi)
        show(guess)
        key = input("[0] mine is bigger  [9] match  [1] mine is smaller : ")
        if key == "0":
            lo = guess + 1
            lives -= 1
        elif key == "1":
            hi = guess - 1
            lives -= 1
        elif key == "9":
            print("MATCH! I found your number with", lives, "lives")
            quit()
        else:
            print("wrong key")
    print("GAME OVER for me. You are the winner")
main()

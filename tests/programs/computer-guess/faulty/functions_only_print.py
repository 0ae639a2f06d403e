# fault: structure: no supporting function returns a value; they only print or change globals
low = 1
high = 100
guess = 0
def intro():
    input("Think of a number from 1 to 100, then press Enter")
def make_guess():
    global guess
    guess = (low + high) // 2
    print("Is it", guess, "?   2 = too high, 1 = too low, 3 = yes")
def main():
    global low, high
    intro()
    for i in range(7):
        make_guess()
        a = input()
        while a != "1" and a != "2" and a != "3":
            print("1 2 or 3")
            a = input()
        if a == "3":
            print("I win")
            return
        if a == "2":
            high = guess - 1
        else:
            low = guess + 1
        if low > high:
            break
    print("You win")
main()

def say_hi():
    print("Hi! Think of a number from 1 to 100.")

def correct(guess):
    a = input(f"Is it {guess}? (y/n) ")
    if a not in ("y", "n"):
        print("y or n, please")
        return correct(guess)
    return a == "y"

def direction():
    a = input("Too high or too low? (h/l) ")
    if a in ("h", "l"):
        return a
    print("h or l, please")
    direction()

def main():
    say_hi()
    low, high, n = 1, 100, 0
    while n < 7 and low <= high:
        guess = (low + high) // 2
        if correct(guess):
            print("Woo, I win!")
            return
        if direction() == "h":
            high = guess - 1
        else:
            low = guess + 1
        n += 1
    print("You win!")

main()

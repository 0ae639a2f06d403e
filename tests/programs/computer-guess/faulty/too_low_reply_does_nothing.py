# fault: directions: the offered reply "low" never matches because of a capital letter, so the guess never moves up
def show(guess, tries):
    print("Tries left", tries, "| my guess", guess)
def split(a, b):
    return (a + b) // 2
def main():
    print("Think of a number 1 to 100")
    a = 1
    b = 100
    tries = 7
    while tries > 0 and a <= b:
        guess = split(a, b)
        show(guess, tries)
        ans = input("Am I too high, too low or correct? (high/low/correct) ").lower()
        if ans == "correct":
            print("I win!!")
            return
        elif ans == "high":
            b = guess - 1
            tries -= 1
        elif ans == "Low":
            a = guess + 1
            tries -= 1
    print("You win!!")
main()

# fault: directions: the menu says 3 is too high and 2 is too low, but the code treats them the other way round
def menu(guess, n):
    print("Guess", n, "of 7:", guess)
    print("3. Your guess is too high")
    print("1. Your guess is right")
    print("2. Your guess is too low")
def choice():
    c = input("> ")
    while c not in ["1", "2", "3"]:
        c = input("> ")
    return c
def main():
    print("Think of a number from 1 to 100")
    low = 1
    high = 100
    for n in range(1, 8):
        guess = (low + high) // 2
        menu(guess, n)
        c = choice()
        if c == "1":
            print("I win")
            return
        if c == "2":
            high = guess - 1
        if c == "3":
            low = guess + 1
        if low > high:
            break
    print("You win")
main()

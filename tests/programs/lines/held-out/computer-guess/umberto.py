def heading():
    print("GUESSING MACHINE")
    print("Think of a number from 1 to 100")

def read_option(guess):
    option = ""
    while option not in ["a", "b", "c"]:
        print("Is it %d?" % guess)
        option = input("a = too high, b = too low, c = correct: ").lower()
    return option

def main():
    heading()
    minimo = 1
    massimo = 100
    tries = 0
    while tries < 7:
        if minimo > massimo:
            print("Impossible answers! You win.")
            return
        guess = (minimo + massimo) // 2
        option = read_option(guess)
        if option == "c":
            print("Perfect, I win!")
            return
        elif option == "a":
            massimo = guess - 1
        else:
            minimo = guess + 1
        tries += 1
    # all the tries are used
    if tries > 7:
        print("I have no more guesses. You win.")

main()

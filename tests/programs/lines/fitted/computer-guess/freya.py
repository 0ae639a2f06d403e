def explain():
    print("Think of a number from 1 to 100 and I'll work it out.")


def choose(question, a, b):
    said = ""
    while said != a and said != b:
        said = input(question + " (" + a + "/" + b + ") ").lower()
    return said


def main():
    explain()
    smallest = 1
    biggest = 100
    goes = 0
    found = False
    while not found and goes < 7 and smallest <= biggest:
        myGuess = (smallest + biggest) // 2
        goes = goes + 1
        if choose("Is your number " + str(myGuess) + "?", "yes", "no") == "yes":
            print("Hooray, I win!")
            found == True
        elif choose("Is yours higher or lower than that?", "higher", "lower") == "higher":
            smallest = myGuess + 1
        else:
            biggest = myGuess - 1
    if not found:
        print("Well done, you win!")


if __name__ == '__main__':
    main()

def explain():
    print("Hi! Think of a number between 1 and 100.")
    print("Tell me if each guess is too high (h), too low (l) or right (r).")

def getResponse(myGuess):
    response = input(f"How about {myGuess}? (h/l/r) ")
    if response in ["h", "l", "r"]:
        return response
    print("Sorry, what?")
    return getResponse(myGuess)

def main():
    explain()
    lowEnd = 1
    highEnd = 100
    computerWon = False
    for i in range(7):
        # stop if nothing is possible any more
        if lowEnd > highEnd:
            break
        myGuess = (lowEnd + highEnd) // 2
        response = getResponse(myGuess)
        if response == "r":
            print("Woohoo, I win!")
            computerWon = True
        elif response == "h":
            highEnd = myGuess - 1
        else:
            lowEnd = myGuess + 1
    if not computerWon:
        print("Aww. You win!")

main()

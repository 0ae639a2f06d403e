def Intro():
    print("Think of a number between 1 and 100")
    print("I bet I can get it in 7")

def AskUser(Guess):
    Valid = False
    while Valid == False:
        Ans = input("Is it " + str(Guess) + "? Enter C for correct, H for too high, L for too low: ").upper()
        if Ans in ["C", "H", "L"]:
            Valid = True
        else:
            print("Try that again")
    return Ans

def main():
    Intro()
    Low = 1
    High = 100
    Count = 1
    while Count <= 7 and Low <= High:
        Guess = (Low + High) // 2
        Ans = AskUser(Guess)
        if Ans == "C":
            return
        elif Ans == "H":
            High = Guess - 1
        else:
            Low = Guess + 1
        Count = Count + 1
    print("You win, I didn't get it")

main()

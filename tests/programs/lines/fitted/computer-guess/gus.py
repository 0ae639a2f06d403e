def header():
    print("Get a number from 1 to 100 ready.")

def ask_user(shot):
    while True:
        print("Is it", shot, "?")
        code = input("H for too high, L for too low, C for correct: ").upper()
        if code == "H" or code == "L" or code == "C":
            return code

def main():
    header()
    lowEnd = 1
    highEnd = 100
    shots = 0
    code = ""
    while code != "C" and shots < 7 and lowEnd <= highEnd:
        shot = (lowEnd + highEnd) // 2
        code = ask_user(shot)
        shots += 1
        if code == "H":
            highend = shot - 1
        elif code == "L":
            lowEnd = shot + 1
    if code == "C":
        print("I win!")
    else:
        print("You win!")

main()

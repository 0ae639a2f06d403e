# CS 101 lab 6
# guessing game but backwards

def intro():
    print("Pick a number between 1 and 100 and dont tell me")
    input("Press Enter when you have one...")

tries_allowed = 7

def getFeedback(num):
    print("I guess " + str(num))
    fb = input("Too high (H), too low (L), or correct (C)? ").upper()
    while fb != "H" and fb != "L" and fb != "C":
        fb = input("Huh? Enter H, L or C: ").upper()
    return fb

print("*** MIND READER ***")

def main():
    intro()
    bottom = 1
    top = 100
    for i in range(tries_allowed):
        # stop early if they ruled everything out
        if bottom > top:
            break
        num = int((bottom + top) / 2)
        fb = getFeedback(num)
        if fb == "C":
            print("Got it!! Thanks for playing")
            exit()
        if fb == "H":
            top = num - 1
        if fb == "L":
            bottom = num + 1
    print("You beat me :(")

main()

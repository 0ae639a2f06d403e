# fault: directions: saying that your number is higher makes the next guess lower, and the reverse
def greet():
    print("Hi " + input("Name: ") + ", think of a number 1-100")
def get(text, ok):
    while True:
        a = input(text).lower()
        if a in ok:
            return a
        print("Sorry what?")
def main():
    greet()
    bottom, top, tries = 1, 100, 0
    while tries < 7 and bottom <= top:
        guess = round((bottom + top) / 2)
        tries += 1
        if get(f"From {bottom} to {top} I pick {guess}. Right? YES/NO ", ["yes", "no"]) == "yes":
            print("Got it in", tries)
            return
        if get("Is your number HIGHER or LOWER than that? ", ["higher", "lower"]) == "higher":
            top = guess - 1
        else:
            bottom = guess + 1
    print("You beat me")
main()

# fault: structure: there is no main(), the game loop is at the top level

def title():
    print("NUMBER WIZARD")
    input("Pick a number 1-100 and press enter ")

def user_says():
    said = input("Is your number higher or lower? (higher / lower / yes if I'm right) ")
    while said not in ["higher", "lower", "yes"]:
        said = input("higher, lower or yes: ")
    return said

title()
small = 1
big = 100
said = ""
for go in range(7):
    wizard_guess = (small + big) // 2
    print("My guess is", wizard_guess)
    said = user_says()
    if said == "higher":
        small = wizard_guess + 1
    if said == "lower":
        big = wizard_guess - 1
    if said == "yes" or small > big:
        break

if said == "yes":
    print("Abracadabra, I got it!")
else:
    print("My magic failed, you win")

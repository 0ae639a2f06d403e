def instructions():
    print("Think of a number, 1 to 100.")
    print("After each guess type H (too high), L (too low) or C (correct).")

def response_to(guess):
    while True:
        response = input("I say " + str(guess) + ". H = too high, L = too low, C = correct: ").upper()
        if response in "HLC":
            return response
        else:
            print("That's not one of the choices.")

def main():
    instructions()
    possible = list(range(1, 101))   # numbers it could still be
    made = 0
    while made < 7 and len(possible) > 0:
        spot = len(possible) // 2
        response = response_to(possible[spot])
        made += 1
        if response == "C":
            print("I win! Thanks for playing.")
            return
        elif response == "H":
            possible = possible[:spot]
        else:
            possible = possible[spot + 1:]
    print("You stumped me, you win!")

main()

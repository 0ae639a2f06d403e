def title():
    print("~ Guess-o-matic ~")
    print("Think of a number from 1 to 100.")

def get_input(message, choices):
    text = input(message).upper()
    while text not in choices:
        print("Not valid.")
        text = input(message).upper()
    return text

def update(low, high, guess, direction):
    # gives back the new limits
    if direction == "H":
        return low, guess + 1
    return guess + 1, high

def main():
    title()
    low = 1
    high = 100
    step = 0
    right = False
    while step < 7 and low <= high and not right:
        step += 1
        guess = (low + high) // 2
        right = get_input("Is {} your number? Y/N: ".format(guess), ["Y", "N"]) == "Y"
        if not right:
            direction = get_input("Was my guess too High or too Low? H/L: ", ["H", "L"])
            low, high = update(low, high, guess, direction)
    if right:
        print("Perfect, I win!")
    else:
        print("Mamma mia, you win!")

main()

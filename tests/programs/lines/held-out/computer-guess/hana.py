LOWEST = 1
HIGHEST = 100
MAX_GUESSES = 7

def show_instructions():
    print("Please think of a number from", LOWEST, "to", HIGHEST)

def ask(question, first_choice, second_choice):
    result = None
    while result not in (first_choice, second_choice):
        result = input(question + " (" + first_choice + "/" + second_choice + ") ")
    return result

def celebrate(tries):
    print("I win! I needed " + tries + " guesses.")

def main():
    show_instructions()
    small = LOWEST
    big = HIGHEST
    tries = 1
    while tries <= MAX_GUESSES and small <= big:
        center = (small + big) // 2
        right = ask("Is your number " + str(center) + "?", "y", "n")
        if right == "y":
            celebrate(tries)
            return
        # wrong, so throw away half
        side = ask("Was my guess too high or too low?", "h", "l")
        if side == "l":
            small = center + 1
        else:
            big = center - 1
        tries += 1
    print("You win! Good job.")

if __name__ == '__main__':
    main()

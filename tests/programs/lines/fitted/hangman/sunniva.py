TRIES = 6


def get_secret():
    solution = input("Enter the secret word: ")
    print("\n" * 60)
    return solution


def do_turn(display, misses):
    print(f"Word so far: {display}")
    print("Misses: {misses}")
    accepted = False
    while not accepted:
        sign = input("What letter would you like to guess? ")
        accepted = len(sign) == 1
        if not accepted:
            print("You must write one character, no more and no less.")
    return sign


def new_display(word, display, letter):
    amount = 0
    row = ""
    place = 0
    for sign in word:
        if sign == letter and display[place] == "_":
            row += sign
            amount += 1
        else:
            row += display[place]
        place += 1
    return row, amount


def game():
    solution = get_secret()
    row = "_" * len(solution)
    empty = len(solution)
    faults = 0
    while empty > 0 and faults < TRIES:
        sign = do_turn(row, faults)
        row, amount = new_display(solution, row, sign)
        empty -= amount
        if amount < 1:
            faults += 1
    if empty == 0:
        print(f"You guessed the secret correctly: {solution}")
    else:
        print(f"You did not make it. The solution was {solution}")


game()

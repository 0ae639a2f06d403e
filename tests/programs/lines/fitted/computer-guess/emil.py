def player_wins():
    print("I could not guess it. You win!")

def computer_wins():
    print("I guessed it! I win!")

def question(text, allowed):
    while True:
        svar = input(text)
        if svar in allowed:
            return svar
        print("Wrong input.")

def main():
    print("Think about a number from 1 to 100")
    under, over = 1, 100
    for step in range(7):
        tip = (under + over) // 2
        if question(f"Is {tip} correct? (y/n) ", ["y", "n"]) == "y":
            computer_wins()
            return
        if question("Is my guess too high or too low? (h/l) ", ["h", "l"]) == "h":
            over = tip - 1
        else:
            under = tip + 1
        if under > over:
            break
    player_wins

main()

def valid_input(text, choices):
    value = input(text)
    while value not in choices:
        print("That is not valid.")
        value = input(text)
    return value

def goodbye(winner):
    print(winner, "win!")

def main():
    print("Think of a number from 1 to 100.")
    bajo, alto = 1, 100
    winner = "You"
    rounds = 0
    while winner == "You" and rounds < 7 and bajo <= alto:
        medio = (bajo + alto) // 2
        rounds += 1
        if valid_input(f"Is it {medio}? (y/n) ", ["y", "n"]) == "y":
            winner = "I"
        elif valid_input("Was I too high or too low? (h/l) ", ["h", "l"]) == "h":
            alto = medio - 1
        else:
            bajo = medio + 2
    goodbye(winner)

main()

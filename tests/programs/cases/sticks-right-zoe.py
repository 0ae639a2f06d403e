import random

class Pile:
    def __init__(self):
        self.size = random.randint(10, 30)

    def allows(self, text):
        return text in ("1", "2", "3") and int(text) <= self.size

def computer_move(sticks):
    return {0: 1, 1: 1, 2: 2, 3: 3}[sticks % 4]

def main():
    bet = input("How many coins do you bet? ")
    while not bet.isdigit():
        bet = input("A number of coins, please: ")
    pile = Pile()
    rounds = 0
    while True:
        print("Sticks left:", pile.size)
        text = input("And your move is? ")
        while not pile.allows(text):
            print("INVALID!")
            text = input("And your move is? ")
        pile.size -= int(text)
        if pile.size == 0:
            print("You WIN", bet, "coins.")
            break
        n = computer_move(pile.size)
        print("I take", n, "stick" if n == 1 else "sticks")
        pile.size -= n
        if pile.size == 0:
            print("I WIN your", bet, "coins.")
            break
        rounds += 1
        if rounds % 3 == 0 and input("Keep going? (y/n) ").lower() == "n":
            print("Bye for now.")
            break

if __name__ == "__main__":
    main()

from dataclasses import dataclass


@dataclass
class Budget:
    floor: int = 1
    cap: int = 100


def open_auction():
    print("Lot 12. Set a secret price from $1 to $100.")


def offer(amount):
    print(f"I bid ${amount}.00\n  A. Sold, that's my exact price\n  B. Not enough\n  C. Too much")
    while (letter := input("Your choice: ").lower()) not in ("a", "b", "c"):
        print("Order, please! A, B or C.")
    return letter


def main():
    open_auction()
    budget = Budget()
    for _ in range(7):
        if budget.floor > budget.cap:
            print("That's impossible. You changed the price!")
            return
        amount = (budget.floor + budget.cap) // 2
        letter = offer(amount)
        if letter == "a":
            print(f"Sold for ${amount}! I win the lot.")
            return
        if letter == "b":
            budget.floor = amount + 1
        else:
            budget.cap = amount - 1
    print("I am out of bids. You win.")


main()

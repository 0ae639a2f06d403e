import random

def roll_dice():
    first = random.randint(1, 6)
    second = random.randint(1, 6)
    return first, second

def take_turn(bank):
    """Return the bank after one turn."""
    pot = 0
    while True:
        print(f"Bank: {bank} | Pot: {pot}")
        move = input("Your move: ").strip().lower()
        if move in ("h", "hold"):
            return bank + pot
        if move not in ("r", "roll"):
            print("INVALID move")
            continue
        x, y = roll_dice()
        print(f"Dice: {x} and {y}")
        if x + y == 2:
            return 0
        if min(x, y) == 1:
            return bank
        pot = x + y

def main():
    name = input("Who is playing? ")
    print("Get 30 into the Bank: then you WIN. Otherwise you LOSE.")
    print("Anything but r and h is INVALID.")
    bank = 0
    for _ in range(3):
        bank = take_turn(bank)
        if bank >= 30:
            print(name + ", you WIN")
            return
    print(name + ", you LOSE")

main()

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
        pot += x + y

def game():
    bank, turns = 0, 0
    while bank < 30 and turns < 3:
        bank = take_turn(bank)
        turns += 1
    print("Final Bank:", bank)
    print("WIN" if bank >= 30 else "LOSE")

if __name__ == "__main__":
    game()
    while input("Once more? yes/no: ") == "yes":
        game()

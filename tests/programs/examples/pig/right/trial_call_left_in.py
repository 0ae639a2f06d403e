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

roll_dice()  # does it run?

def main():
    bank = 0
    for turn in range(3):
        bank = take_turn(bank)
        if bank >= 30:
            print("WIN after turn", turn + 1)
            return
    print("LOSE by", 30 - bank)

if __name__ == "__main__":
    main()

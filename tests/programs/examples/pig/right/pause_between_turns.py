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

def main():
    bank = 0
    for number in (1, 2, 3):
        input(f"Press Enter to start turn {number}...")
        bank = take_turn(bank)
        if bank > 29:
            break
    print("You", "WIN" if bank > 29 else "LOSE", "with", bank)

if __name__ == "__main__":
    main()

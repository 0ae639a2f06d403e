import random

def roll_dice():
    first = random.randint(1, 6)
    second = random.randint(1, 6)
    return first, second

class Player:
    def __init__(self):
        self.bank = 0
        self.pot = 0
        self.done = 0

    def show(self):
        print("=" * 20)
        print(f"Bank: {self.bank:>4}")
        print(f"Pot:  {self.pot:>4}")

    def end_turn(self):
        self.pot = 0
        self.done += 1

def main():
    p = Player()
    p.show()
    while p.done < 3 and p.bank < 30:
        entry = input("Roll or hold? ")
        if entry not in ["r", "h"]:
            print(f"INVALID: {entry!r}")
            continue
        if entry == "h":
            p.bank = p.pot
            p.end_turn()
        else:
            dice = roll_dice()
            print("Dice:", *dice)
            ones = list(dice).count(1)
            p.pot += sum(dice)
            if ones == 2:
                p.bank = 0
            if ones:
                p.end_turn()
        p.show()
    print("Result:", "WIN" if p.bank >= 30 else "LOSE")

if __name__ == "__main__":
    main()

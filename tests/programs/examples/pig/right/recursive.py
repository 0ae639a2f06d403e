import random

def roll_dice():
    first = random.randint(1, 6)
    second = random.randint(1, 6)
    return first, second

def play(bank, pot, turns):
    if bank >= 30:
        return "WIN"
    if turns == 0:
        return "LOSE"
    choice = input("Bank: {}/30  Pot: {}\n? ".format(bank, pot))
    if choice == "h":
        return play(bank + pot, 0, turns - 1)
    if choice != "r":
        print("INVALID")
        return play(bank, pot, turns)
    a, b = roll_dice()
    print("Dice: {}-{}".format(a, b))
    if a == 1 or b == 1:
        return play(bank if a != b else 0, 0, turns - 1)
    return play(bank, pot + a + b, turns)

if __name__ == "__main__":
    print(play(0, 0, 3))
    input("Press Enter to close")

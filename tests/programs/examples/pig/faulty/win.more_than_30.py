from random import randint

def roll_dice():
    dice = []
    for i in range(2):
        dice.append(randint(1, 6))
    return dice

bank = 0
for turn in range(3):
    print("--- Turn", turn + 1, "---")
    pot = 0
    while True:
        c = input(f"Bank: {bank}, Pot: {pot}. Roll (r) or hold (h)? ").lower()
        while c != "r" and c != "h":
            c = input("INVALID! r or h: ").lower()
        if c == "h":
            bank = bank + pot
            break
        d = roll_dice()
        print("Dice:", d)
        if d == [1, 1]:
            bank = 0
        if 1 in d:
            print("Oh no, a one!")
            break
        pot = pot + sum(d)
    if bank > 30:
        print("You WIN!")
        quit()
print("You LOSE!")

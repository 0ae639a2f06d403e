import random

bank = 0
pot = 0
turns = 0

def die():
    return random.randint(1, 6)

def roll_dice():
    return (die(), die())

def roll():
    global bank, pot, turns
    dice = roll_dice()
    print("Dice: %d, %d" % (dice[0], dice[1]))
    if dice[0] == 1 and dice[1] == 1:
        print("Snake eyes")
        bank = 0
    if dice[0] == 1 or dice[1] == 1:
        pot = 0
        turns = turns + 1
    else:
        pot = pot + dice[0] + dice[1]

def hold():
    global bank, pot, turns
    print("You keep", pot)
    bank = bank + pot
    pot = 0
    turns = turns + 1

while turns != 3 and bank < 30:
    print("Pot: " + str(pot))
    print("Bank: " + str(bank))
    print("Type r or h, then press Enter")
    x = input()
    if x == "r" or x == "R":
        roll()
    elif x == "h" or x == "H":
        hold()
    else:
        print("INVALID input")
if bank < 30:
    print("Sorry, you LOSE")
else:
    print("Hooray, you WIN")

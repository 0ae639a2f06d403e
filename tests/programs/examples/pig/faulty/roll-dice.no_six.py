import random

def roll_dice():
    return random.randint(1, 5), random.randint(1, 5)

def main():
    bank = 0
    pot = 0
    turn = 1
    while turn <= 3 and bank < 30:
        print("Bank:", bank)
        print("Pot:", pot)
        answer = input("r or h? ")
        if answer == "r":
            a, b = roll_dice()
            print("Dice:", a, b)
            if a == 1 or b == 1:
                pot = 0
                turn += 1
                if a == b:
                    bank = 0
            else:
                pot += a + b
        elif answer == "h":
            bank += pot
            pot = 0
            turn += 1
        else:
            print("INVALID")
    if bank >= 30:
        print("WIN")
    else:
        print("LOSE")

if __name__ == "__main__":
    main()

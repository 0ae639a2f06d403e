import random
import time

SIGHS = ["Ouch.", "Bad luck.", "Argh.", "Pity."]

def roll_dice():
    first = random.randint(1, 6)
    second = random.randint(1, 6)
    return first, second

def main():
    print(random.choice(["Oink!", "Welcome to the sty."]))
    bank = pot = 0
    left = 3
    while left > 0:
        print("Turns left:", left, " Bank:", bank, " Pot:", pot)
        key = input("[r]oll / [h]old > ")
        if key == "h":
            bank, pot, left = bank + pot, 0, left - 1
            if bank >= 30:
                print("\033[1mWIN\033[0m")
                return
        elif key == "r":
            print("Rolling...")
            time.sleep(random.random())
            one, two = roll_dice()
            print(f"Dice: [{one}] [{two}]")
            if 1 in (one, two):
                print(SIGHS[random.randint(0, 3)])
                pot, left = 0, left - 1
                bank = 0 if one == two else bank
            else:
                pot += one + two
        else:
            print("INVALID key")
    print("\033[1mLOSE\033[0m")

if __name__ == "__main__":
    main()

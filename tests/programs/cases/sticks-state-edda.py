import random

def computer_move(sticks):
    if sticks % 4 == 0:
        return 1
    return sticks % 4

def player_move(sticks):
    t = input("How many do you take? ")
    if t not in ("1", "2", "3") or int(t) > sticks:
        print("INVALID")
        t = input("How many do you take? ")
        while not t.isdigit() or int(t) > min(3, sticks):
            print("INVALID")
            t = input("How many do you take? ")
    return int(t)

def main():
    pile = random.randint(10, 30)
    while True:
        print("Sticks left:", pile)
        pile -= player_move(pile)
        if pile <= 0:
            print("You WIN!")
            break
        c = computer_move(pile)
        print("I take", c)
        pile -= c
        if pile <= 0:
            print("I WIN!")
            break

if __name__ == "__main__":
    main()

import random

def computer_move(sticks):
    return sticks % 4 or 1

def main():
    name = input("What is your name? ")
    print(f"Hi {name}. You take some sticks, then I take some.")
    print("Get the last one and You WIN, otherwise I WIN. Silly moves are INVALID.")
    while input("Ready? (y/n) ").lower() != "y":
        print("Take your time.")
    pile = random.randint(10, 30)
    while True:
        print("Sticks left:", pile)
        move = input(name + ", how many? ")
        while move not in ("1", "2", "3") or int(move) > pile:
            print("INVALID")
            move = input(name + ", how many? ")
        pile -= int(move)
        if pile == 0:
            print("You WIN!")
            return
        mine = computer_move(pile)
        pile -= mine
        print(f"I take {mine}.")
        if pile == 0:
            print("I WIN!")
            return

if __name__ == "__main__":
    main()

import random

MOST = 3

def computer_move(sticks):
    return 1 if sticks % 4 == 0 else sticks % 4

def your_move(sticks):
    while True:
        wish = input("How many do you take? ")
        if not wish.isdigit() or int(wish) < 1 or int(wish) > MOST or int(wish) > sticks:
            print("INVALID - that can't be done.")
        elif input(f"Take {wish}, are you sure? (y/n) ").lower() in ("y", "yes"):
            return int(wish)

def main():
    sticks = random.randint(10, 30)
    last = None
    while sticks:
        print("Sticks left:", sticks)
        sticks -= your_move(sticks)
        last = "You"
        if sticks:
            amount = computer_move(sticks)
            print("I take", amount)
            sticks -= amount
            last = "I"
    print(last, "WIN!")

if __name__ == "__main__":
    main()

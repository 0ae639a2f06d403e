import random

def computer_move(sticks):
    for k in (3, 2, 1):
        if (sticks - k) % 4 == 0:
            return k
    return 1

def game():
    n = random.randint(10, 30)
    human = True
    while n > 0:
        if human:
            print(f"Sticks left: {n}")
            s = input("Take: ").strip()
            if not (s.isdecimal() and 1 <= int(s) <= min(n, 3)):
                print("INVALID choice")
                continue
            n -= int(s)
        else:
            k = computer_move(n)
            print(f"I take {k}")
            n -= k
        human = not human
    print("I WIN" if human else "You WIN")

def main():
    while True:
        print("1. New game\n2. Rules\n3. Exit")
        item = input("Pick 1, 2 or 3: ")
        if item == "1":
            game()
        elif item == "2":
            print("Whoever gets the last stick is the winner.")
        elif item == "3":
            return

if __name__ == "__main__":
    main()

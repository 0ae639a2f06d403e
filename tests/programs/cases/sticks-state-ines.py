import random

def computer_move(sticks):
    take = 1
    for option in range(1, 4):
        if (sticks - option) % 4 == 0:
            take = option
    return take

def main():
    left = random.randint(10, 30)
    number = 0
    while True:
        print("Sticks left:", left)
        text = input("How many? ")
        if text.isdigit():
            number = int(text)
        if number not in (1, 2, 3) or number > left:
            print("INVALID")
            continue
        left -= number
        if left == 0:
            print("You WIN")
            return
        reply = computer_move(left)
        left -= reply
        print("I take", reply)
        if left == 0:
            print("I WIN")
            return

if __name__ == "__main__":
    main()

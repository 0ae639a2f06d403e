import random
import time

def computer_move(sticks):
    target = sticks // 4 * 4
    if target == sticks:
        return 1
    return sticks - target

print("=== STICKS ===")

def main():
    input("How many sticks will you dare to take? Hit Enter to find out: ")
    total = random.randint(10, 30)
    while True:
        print("|" * total)
        print("Sticks left: %d" % total)
        key = input("Press a number and Enter to continue... ")
        while key not in list("123")[:total]:
            key = input("INVALID. Press a number and Enter to continue... ")
        total -= int(key)
        if total == 0:
            print("You WIN")
            break
        time.sleep(0.2)
        grab = computer_move(total)
        total -= grab
        print("I take %d" % grab)
        if total == 0:
            print("I WIN")
            break
    input("Press Enter to leave.")

main()

import random


def main():
    total = random.randint(1, 10) + random.randint(1, 10)
    while True:
        print(f"Total: {total}")
        answer = input("Another card? (y/n) ").strip().lower()
        while answer not in ("y", "n"):
            print("INVALID")
            answer = input("Another card? (y/n) ").strip().lower()
        if answer == "n":
            break
        total += random.randint(1, 10)
        if total > 21:
            print("BUST")
            return
    dealer = 0
    while dealer < 17:
        dealer += random.randint(1, 10)
    print(f"Dealer has {dealer}")
    if dealer > 21 or total > dealer:
        print("YOU WIN")
    elif total == dealer:
        print("PUSH")
    else:
        print("YOU LOSE")


main()

PRICE = 30
COINS = ["1", "2", "5"]

paid = 0
last = 0
while paid < PRICE:
    print("Paid:", paid)
    entry = input("Coin or undo? ")
    if entry == "undo":
        paid = paid - last
    else:
        if entry in COINS:
            last = int(entry)
        else:
            print("That is not a coin.")
        paid = paid + last
print("Enjoy! Your change:", paid - PRICE)

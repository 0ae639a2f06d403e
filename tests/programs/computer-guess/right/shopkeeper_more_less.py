def open_shop():
    print("Think of a price from 1 to 100 dollars. I will try and guess it.")
def bid(price):
    print("I guess $" + str(price))
    print("Is your price more, less or the same?")
    said = input().lower()
    while not (said == "more" or said == "less" or said == "same"):
        print("You have to type more, less or same")
        said = input().lower()
    return said
def main():
    open_shop()
    cheap, dear = 1, 100
    for n in [1, 2, 3, 4, 5, 6, 7]:
        price = (cheap + dear) // 2
        said = bid(price)
        if said == "same":
            print("Sold! I guessed it.")
            break
        if said == "more":
            cheap = price + 1
        if said == "less":
            dear = price - 1
        if n == 7 or cheap > dear:
            print("I give up, you win.")
            break
    if input("Another game? y/n ") == "y":
        main()
main()

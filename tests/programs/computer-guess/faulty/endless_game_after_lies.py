# fault: lose: misses are never counted, so a lying player is asked for ever

def heading():
    print("UP OR DOWN - think of a number from 1 to 100")


def direction(guess):
    while True:
        print("Is it", guess, "?  y = yes, u = go up, d = go down")
        move = input().strip()
        if move in ("y", "u", "d"):
            return move
        print("y, u or d please")


def main():
    heading()
    low = 1
    high = 100
    move = ""
    # binary search always gets there in 7 so I don't need a counter
    while move != "y":
        guess = (low + high) // 2
        move = direction(guess)
        if move == "u" and guess < high:
            low = guess + 1
        elif move == "d" and guess > low:
            high = guess - 1
        elif move != "y":
            print("That's impossible, your answers can't all be true. Try again.")
    print("I win!")


main()

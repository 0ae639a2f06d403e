# fault: win: it says that it won but the loop goes on asking about the same number
def cheer():
    print("Woohoo, I guessed it!")


def query(guess):
    letter = input(f"Is it {guess}? (y)es, too (h)igh, too (l)ow: ")
    return letter if letter in ("y", "h", "l") else query(guess)


def main():
    print("Think of a number between 1 and 100")
    low, high, won = 1, 100, False
    for _ in range(7):
        if low > high:
            break
        guess = (low + high) // 2
        letter = query(guess)
        if letter == "y":
            cheer()
            won = True
        elif letter == "h":
            high = guess - 1
        else:
            low = guess + 1
    if not won:
        print("You win!")


main()

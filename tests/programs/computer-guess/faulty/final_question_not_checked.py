# fault: validation: at the special seventh question anything other than y is taken as no
def hint(guess):
    while True:
        h = input(str(guess) + "? (h = too high, l = too low, c = correct) ")
        if h in ["h", "l", "c"]:
            return h
def cheer():
    print("Woohoo I win")
def main():
    print("Think of a number from 1 to 100")
    low = 1
    high = 100
    for i in range(6):
        guess = (low + high) // 2
        h = hint(guess)
        if h == "c":
            cheer()
            return
        if h == "h":
            high = guess - 1
        else:
            low = guess + 1
        if low > high:
            print("That's impossible, no number fits")
            return
    guess = low
    if input("Last try! Is it " + str(guess) + "? (y/n) ") == "y":
        cheer()
    else:
        print("Oh no, you win")
main()

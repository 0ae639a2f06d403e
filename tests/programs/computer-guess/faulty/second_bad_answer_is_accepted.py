# fault: validation: a bad answer is asked again only once, so a second bad answer in a row is accepted
def ask(text, a, b):
    print(text)
    x = input("> ")
    if x != a and x != b:
        print("Please type", a, "or", b)
        x = input("> ")
    return x
def hello():
    print("Think of a number from 1 to 100, I get 7 goes")
def main():
    hello()
    low = 1
    high = 100
    for go in range(7):
        guess = (low + high + 1) // 2
        if ask("Is it " + str(guess) + "? y/n", "y", "n") == "y":
            print("I win, thanks for playing")
            return
        if ask("Was my guess too big or too small? big/small", "big", "small") == "big":
            high = guess - 1
        else:
            low = guess + 1
        if high < low:
            break
    print("You win, thanks for playing")
main()

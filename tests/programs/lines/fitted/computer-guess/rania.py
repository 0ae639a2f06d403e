def middle(a, b):
    return (a + b) // 2

def show_guess(number):
    print("My guess is", number)

def feedback():
    word = ""
    while word not in ("high", "low", "correct"):
        word = input("Is my guess too high, too low or correct? (high/low/correct) ")
    return word

def main():
    print("Keep a number from 1 to 100 in your head.")
    bottom, top = 1, 100
    for attempt in range(7):
        if bottom > top:
            break
        number = middle(bottom, top)
        show_guess(number)
        word = feedback()
        if word == "correct":
            print("Hooray, I found it!")
            return
        if word == "high":
            top = number - 1
        else:
            bottom = number
    print("You win this time.")

main()

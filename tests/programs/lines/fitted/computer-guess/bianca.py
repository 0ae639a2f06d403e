# Bianca - the computer reads your mind

def welcome():
    print("Pick a whole number between 1 and 100 and keep it to yourself.")

def get_feedback(number):
    # only three words are accepted
    while True:
        print("My guess is", number)
        word = input("Type 'high' if I am too high, 'low' if I am too low, or 'correct': ").lower()
        if word in ("high", "low", "correct"):
            return word
        print("I did not understand that.")

def main():
    welcome()
    bottom = 1
    top = 100
    for attempt in range(7):
        if bottom > top:
            break
        number = (bottom + top) // 2
        word = get_feedback(number)
        if word == "correct":
            print("Yay, I got it!")
            return
        elif word == "high":
            top = number
        else:
            bottom = number + 1
    print("I give up, you win.")

main()

import random
OPENERS = ["Ooh, is it *{}*?", "My gran is 93 and she says *{}*.", "*{}*, I'm 99% sure.", "Let's try *{}*, shall we?"]
GROANS = ["Rats.", "Oh, come on!", "Hmm, wrong again.", "Okay, okay."]


def groan():
    print(random.choice(GROANS))


def chat(guess):
    print(random.choice(OPENERS).format(guess))
    while True:
        word = input("Say right if I've got it. If not, is your number bigger or smaller? ").lower()
        if word in ("right", "bigger", "smaller"):
            return word
        print(random.choice(["Eh?", "Come again?", "You lost me there."]))


def main():
    print("Hiya! Think of a number from 1 to 100.")
    low, high = 1, 100
    while low <= high:  # never more than seven turns
        guess = (low + high) // 2
        word = chat(guess)
        if word == "right":
            print(random.choice(["Knew it!", "I win, I win!", "Nailed it!"]))
            break
        groan()
        if word == "bigger":
            low = guess + 1
        else:
            high = guess - 1
    else:
        print(random.choice(["You beat me!", "Fine, you win."]))


main()

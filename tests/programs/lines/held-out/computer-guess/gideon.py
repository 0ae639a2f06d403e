def header():
    print("NUMBER FINDER")
    print("Keep a number from 1 to 100 in mind.")


def prompt(guess):
    valid = ["higher", "lower", "yes"]
    while True:
        print(f"My guess: {guess}")
        said = input("Is your number higher or lower, or did I get it? (higher/lower/yes) ")
        if said.lower() in valid:
            return said.lower()
        else:
            print("Try that again.")


def finish(computer_won):
    if computer_won:
        print("I found your number. I win!")
    else:
        print("I failed. You win!")


def main():
    header()
    low = 1
    high = 100
    asked = []  # every guess so far
    said = ""
    while low < high and len(asked) < 7 and said != "yes":
        guess = (low + high) // 2
        asked.append(guess)
        said = prompt(guess)
        if said == "higher":
            low = guess + 1
        elif said == "lower":
            high = guess - 1
    finish(said == "yes")


main()

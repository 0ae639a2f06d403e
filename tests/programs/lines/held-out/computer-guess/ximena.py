def make_guess(smallest, biggest):
    distance = biggest - smallest
    return smallest + distance // 3


def ask(text, option1, option2):
    while True:
        reply = input(text + " (" + option1 + "/" + option2 + ") ").lower()
        if reply == option1 or reply == option2:
            return reply
        print("Invalid answer")


def intro():
    print("Hi! Think of a number between 1 and 100.")


def main():
    intro()
    smallest = 1
    biggest = 100
    chances = 7
    while chances > 0 and biggest >= smallest:
        guess = make_guess(smallest, biggest)
        chances -= 1
        if ask("Is it " + str(guess) + "?", "y", "n") == "y":
            print("I guessed it!! I win")
            return
        # use the hint
        if ask("Was my guess too high or too low?", "h", "l") == "l":
            smallest = guess + 1
        else:
            biggest = guess - 1
    print("You win, congratulations")


main()

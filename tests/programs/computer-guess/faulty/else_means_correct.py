# fault: validation: anything other than higher or lower counts as a correct guess
def enquire(guess):
    return input(f"Perhaps {guess}, sir? Say yes, or whether yours is higher or lower: ").lower()


def greet():
    print("Good evening. Kindly select a number from 1 to 100.")


def main():
    greet()
    options = range(1, 101)
    while options:
        guess = options[len(options) // 2]
        match enquire(guess):
            case "higher":
                options = range(guess + 1, options.stop)
            case "lower":
                options = range(options.start, guess)
            case _:
                print("Splendid. I appear to have won.")
                return
    print("You win, sir.")


main()

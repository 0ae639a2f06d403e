# fault: validation: the direction question is asked again only once; a second bad reply means under
def is_right(guess):
    while (reply := input(f"Would it be {guess}? (yes/no) ")) not in ("yes", "no"):
        print("yes or no, please")
    return reply == "yes"


def went_over():
    reply = input("Was my guess over or under your number? (over/under) ")
    if reply not in ("over", "under"):
        reply = input("Please type over or under: ")
    return reply == "over"


def opening():
    print("Come on down! Think of a number from 1 to 100.")


def main():
    opening()
    low, high = 1, 100
    while low <= high:
        guess = (low + high) // 2
        if is_right(guess):
            return print("I win the showcase!")
        low, high = (low, guess - 1) if went_over() else (guess + 1, high)
    print("You win the showcase!")


main()

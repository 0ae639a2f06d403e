# fault: structure: the two supporting functions are defined but main() never calls them
def show_rules():
    print("Choose a number from 1 to 100.")


def find_middle(low, high):
    return (low + high) // 2


def main():
    print("Choose a number from 1 to 100.")
    low, high = 1, 100
    while low <= high:
        guess = (low + high) // 2
        word = input(f"I have chosen {guess}. Is yours more, less or the same? (more/less/same) ")
        if word == "same":
            return print("I win.")
        if word == "more":
            low = guess + 1
        elif word == "less":
            high = guess - 1
    print("You win.")


main()

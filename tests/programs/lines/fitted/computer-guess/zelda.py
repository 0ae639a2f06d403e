def title():
    print("* Number Finder *")
    print("Think of a number from 1 to 100.")


def main():
    title()
    least = 1
    most = 100
    turns = 0
    while turns < 7 and least <= most:
        guess = (least + most) // 2
        print("Is it " + str(guess) + "?")
        said = input("Type yes, or higher if your number is higher, or lower if it is lower: ").lower()
        if said == "yes":
            print("I found it, I win!")
            return
        elif said == "higher":
            least = guess + 1
            turns += 1
        elif said == "lower":
            most = guess - 1
            turns += 1
        else:
            # doesn't use up a turn
            print("I don't know that word.")
    print("I couldn't find it. You win!")


main()

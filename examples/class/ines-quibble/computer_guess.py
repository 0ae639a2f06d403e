
def welcome(player):
    print("Hi %s, think of a number from 1 to 100." % player)


def one_of(question, words):
    word = input("%s (%s) " % (question, "/".join(words))).strip().lower()
    if word in words:
        return word
    print("That is not an option.")
    return one_of(question, words)


def main():
    welcome(input("Your name: "))
    limits = [1, 100]
    for _ in range(7):
        guess = sum(limits) // 2
        if one_of("Could it be %d?" % guess, ["yes", "no"]) == "yes":
            print("I win, thanks for the game.")
            return
        if one_of("Is your number higher or lower?", ["higher", "lower"]) == "higher":
            limits[1] = guess - 1
        else:
            limits[0] = guess + 1
        if limits[0] > limits[1]:
            break
    print("You win this time.")


if __name__ == "__main__":
    main()

# fault: no-duplicate-counting: "high" keeps the rejected guess in the range, so it comes up again

def rules():
    print("You think of a number from 1 to 100, I get 7 guesses.")


def rate(guess):
    rating = input("Is it " + str(guess) + "? Was I high, low or correct? ")
    while not (rating == "high" or rating == "low" or rating == "correct"):
        rating = input("Please answer high, low or correct: ")
    return rating


def main():
    rules()
    lowest = 1
    highest = 100
    turns = 0
    while turns < 7 and lowest <= highest:
        guess = (lowest + highest) // 2
        rating = rate(guess)
        turns = turns + 1
        if rating == "correct":
            print("I win! It took me", turns)
            return
        elif rating == "high":
            highest = guess
        else:
            lowest = guess + 1
    print("You win!")


main()

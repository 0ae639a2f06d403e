# fault: sample-games: the winning message names the wrong number, the lower bound instead of the guess
def invite():
    print("Think of a number from 1 to 100.")


def reply_to(guess):
    while (word := input(f"Is it {guess}? Type yes, high (I am too high) or low (I am too low): ")) not in ("yes", "high", "low"):
        print("Pardon?")
    return word


def main():
    invite()
    low, high = 1, 100
    while low <= high:
        guess = (low + high) // 2
        word = reply_to(guess)
        if word == "yes":
            return print(f"I win! Your number was {low}.")
        low, high = (low, guess - 1) if word == "high" else (guess + 1, high)
    print("You win!")


main()

from random import randint


def roll(low, high, left):
    # Any guess will do if both sides can still be searched in time.
    reach = 2 ** (left - 1) - 1
    return randint(max(low, high - reach), min(high, low + reach))


def call(guess):
    while True:
        word = input(f"The dice say {guess}. Am I over your number, under it, or is it a hit? (over/under/hit) ")
        if word in ("over", "under", "hit"):
            return word
        print("No such bet at this table.")


def pay(winner):
    print(winner)


def main():
    print("Casino night! Pick a lucky number, 1 to 100.")
    low, high = 1, 100
    for left in range(7, 0, -1):
        guess = roll(low, high, left)
        word = call(guess)
        if word == "hit":
            return pay("Jackpot, I got it! The house wins.")
        if word == "over":
            high = guess - 1
        else:
            low = guess + 1
        if low > high:
            break
    pay("The house loses. You win!")


main()

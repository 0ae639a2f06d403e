# I read ahead to the recursion chapter


def ask(guess):
    word = input("I guess {}. Is your number bigger, smaller or the same? ".format(guess))
    word = word.strip().lower()
    if word in ("bigger", "smaller", "same"):
        return word
    print("Type one word: bigger, smaller or same.")
    return ask(guess)


def search(low, high, lives):
    """Return the secret, or None when it was not found."""
    if lives == 0 or low > high:  # base case
        return None
    guess = (low + high) // 2
    word = ask(guess)
    if word == "bigger":
        return search(guess + 1, high, lives - 1)
    if word == "smaller":
        return search(low, guess - 1, lives - 1)
    return guess


def banner(text):
    print("=" * len(text))
    print(text)
    print("=" * len(text))


def main():
    banner("Think of a number from 1 to 100")
    secret = search(1, 100, 7)
    if secret is None:
        banner("You won! I could not find it.")
    else:
        banner("I got your number: {}".format(secret))


if __name__ == "__main__":
    main()

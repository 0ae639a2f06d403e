"""Five letters: find the secret word in six guesses."""

import random

MAX_GUESSES = 6


def mark(secret, guess):
    """Return G, Y or - for each letter of the guess."""
    # The letters of the secret that earn no G are left over for the Ys.
    spare = []
    for place in range(len(secret)):
        if secret[place] != guess[place]:
            spare.append(secret[place])

    marks = ""
    for place in range(len(secret)):
        if guess[place] == secret[place]:
            marks = marks + "G"
        elif guess[place] in spare:
            spare.remove(guess[place])
            marks = marks + "Y"
        else:
            marks = marks + "-"
    return marks


def play(secret, words):
    """Take guesses until the game is won or lost."""
    for number in range(1, MAX_GUESSES + 1):
        guess = input("Your guess? ")
        while guess not in words:
            print("INVALID: that is not in my list.")
            guess = input("Your guess? ")
        print("Marks:", mark(secret, guess))
        if guess == secret:
            print(f"You WON in {number} guesses.")
            return
    print(f"You LOST. The secret was {secret}.")


def main():
    """Play one game, and add it to the record."""
    with open("words.txt") as file:
        words = file.read().split()
    secret = random.choice(words)
    play(secret, words)
    with open("played.txt", "a") as file:
        file.write(secret + "\n")


if __name__ == "__main__":
    main()

MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    chosen = input("Enter the secret word: ").strip()
    while chosen == "":
        print("The secret can't be empty.")
        chosen = input("Enter the secret word: ").strip()
    print("\n" * SCROLL_LINES)
    return chosen


def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    letter = input("What letter would you like to guess? ")
    return letter


def new_display(word, display, letter):
    # capitals or not makes no difference, the secret keeps its own
    text = ""
    total = 0
    for index, character in enumerate(word):
        if character.lower() == letter.lower() and display[index] == "_":
            text += character
            total += 1
        else:
            text += display[index]
    return text, total


def main():
    setter = input("Player 1, what is your name? ") or "Player 1"
    guesser = input("Player 2, what is your name? ") or "Player 2"
    print(f"{guesser}, close your eyes while {setter} types.")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    still_hidden = len(secret)
    while still_hidden > 0 and misses < MAX_MISSES:
        print(f"Your turn, {guesser}.")
        letter = do_turn(display, misses)
        if len(letter) == 1:
            display, total = new_display(secret, display, letter)
            still_hidden -= total
            if letter.lower() not in secret.lower():
                misses += 1
        else:
            print(f"Oops, {guesser}, that has to be a single character.")
    if still_hidden == 0:
        print(f"You guessed the secret correctly: {secret}")
        print(f"{guesser} beats {setter}!")
    else:
        print(f"{setter} wins! The secret was {secret}.")


if __name__ == '__main__':
    main()

"""Hangman, by Ignatius."""

def get_secret():
    """Read the word and hide it."""
    word = input("Enter the secret word: ")
    print(end="\n" * 60)
    return word

def do_turn(display, misses):
    """One turn."""
    print("Word so far:", display)
    print("Misses:", misses)
    attempt = input("What letter would you like to guess? ")
    if len(attempt) != 1:
        print("A guess is exactly one character.")
        attempt = input("What letter would you like to guess? ")
    return attempt

def new_display(word, display, letter):
    """Fill in the letter."""
    revealed = ""
    tally = 0
    for j in range(len(word)):
        if display[j] == "_" and word[j] == letter:
            tally += 1
            revealed += word[j]
            continue
        revealed += display[j]
    return revealed, tally

secret = get_secret()
display = "_" * len(secret)
misses, outstanding = 0, len(secret)
while outstanding and misses < 6:
    display, tally = new_display(secret, display, do_turn(display, misses))
    outstanding -= tally
    if not tally:
        misses += 1
if not outstanding:
    print("You guessed the secret correctly:", secret)
else:
    print("Alas, you lose. The word was", secret)

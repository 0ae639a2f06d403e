# fault: win: spaces are shown from the start but still counted as unguessed, so a phrase is never won
def get_secret():
    phrase = input("Enter the secret word: ")
    print("\n" * 60)
    return phrase

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: %i" % misses)
    while len(reply := input("Guess a letter: ")) != 1:
        print("Exactly one, please.")
    return reply

def new_display(word, display, letter):
    text, n = "", 0
    for i, old in enumerate(display):
        if old == "_" and word[i] == letter:
            old = letter
            n += 1
        text += old
    return text, n

def main():
    secret = get_secret()
    display = "".join(c if c == " " else "_" for c in secret)
    misses, unguessed = 0, len(secret)
    while unguessed and misses < 6:
        display, n = new_display(secret, display, do_turn(display, misses))
        unguessed -= n
        misses += not n
    print("Bad luck." if unguessed else "You guessed the secret correctly: " + secret)

if __name__ == "__main__":
    main()

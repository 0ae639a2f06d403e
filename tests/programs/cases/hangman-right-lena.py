INTRO = """HANGMAN
After 'Word so far:' you see the letters found, and after 'Misses:' your mistakes.
Keep going until I say 'You guessed the secret correctly:' and show the word.
"""

def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    while True:
        key = input("Letter: ")
        if len(key) == 1:
            return key
        print(f"Error: {len(key)} characters is not one.")

def new_display(word, display, letter):
    places = [i for i, c in enumerate(word) if c == letter and display[i] == "_"]
    for i in places:
        display = display[:i] + letter + display[i + 1:]
    return display, len(places)

def main():
    print(INTRO)
    secret = get_secret()
    while input(f"That has {len(secret)} characters. Happy with it? (y/n) ").lower() == "n":
        secret = get_secret()
    display = "_" * len(secret)
    to_go = len(secret)
    wrong = set()
    while to_go > 0 and len(wrong) < 6:
        key = do_turn(display, len(wrong))
        display, found = new_display(secret, display, key)
        to_go -= found
        if key not in secret:
            wrong.add(key)
    if to_go == 0:
        print(f"You guessed the secret correctly: {secret}")
    else:
        print("The other player wins this time.")

if __name__ == "__main__":
    main()

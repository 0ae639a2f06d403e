import getpass
import os


def get_secret():
    phrase = getpass.getpass("Enter the secret word: ")
    os.system("cls" if os.name == "nt" else "clear")
    return phrase


def do_turn(display, misses):
    while True:
        print(f"Word so far: {display}\nMisses: {misses}")
        key = input("Letter: ")
        if len(key) == 1:
            return key
        print("Exactly one character is needed.")


def new_display(word, display, letter):
    spots = [i for i, c in enumerate(word) if c == letter and display[i] == "_"]
    return "".join(letter if i in spots else c for i, c in enumerate(display)), len(spots)


if __name__ == "__main__":
    secret = get_secret()
    display, _ = new_display(secret, "_" * len(secret), " ")
    hidden, misses, tried = display.count("_"), 0, {" "}
    while hidden > 0 and misses < 6:
        key = do_turn(display, misses)
        if key in tried:
            print("No need to try that.")
            continue
        tried.add(key)
        display, hits = new_display(secret, display, key)
        hidden -= hits
        if not hits:
            misses += 1
    print("Out of luck." if hidden else "You guessed the secret correctly: " + secret)

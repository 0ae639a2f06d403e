SCROLL_LINES = 60
MAX_MISSES = 6

def get_secret():
    chosen = ""
    while not chosen.strip():
        chosen = input("Enter the secret word: ")
    input("Press Enter to hide it, then pass the keyboard over.")
    print("\n" * SCROLL_LINES)
    return chosen

def do_turn(display, misses):
    print("Misses:", misses)
    print("Word so far:", display)
    while True:
        typed = input("What letter would you like to guess? ")
        if typed == "":
            print("You typed nothing.")
        elif typed[1:]:
            print("That's too long.")
        else:
            return typed

def new_display(word, display, letter):
    if letter in display:
        return display, 0
    return "".join(letter if word[i] == letter else display[i] for i in range(len(word))), word.count(letter)

def main():
    secret = get_secret()
    display, unguessed = "_" * len(secret), len(secret)
    for misses in range(MAX_MISSES):
        while True:
            display, hits = new_display(secret, display, do_turn(display, misses))
            unguessed -= hits
            if unguessed == 0:
                print("You guessed the secret correctly:", secret)
                return
            if hits == 0:
                break
    print("Six misses, so you lose.")

if __name__ == "__main__":
    main()

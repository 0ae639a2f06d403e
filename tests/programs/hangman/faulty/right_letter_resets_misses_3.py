# fault: misses: a right letter puts the misses back to 0
def get_secret():
    phrase = input("Enter the secret word: ")
    print("\n" * 60)
    return phrase

def do_turn(display, misses):
    print("Word so far:", *display)
    print("Misses:", misses)
    return input("Letter: ")

def new_display(word, display, letter):
    merged = [c if c == letter else display[i] for i, c in enumerate(word)]
    return "".join(merged), display.count("_") - merged.count("_")

def main():
    phrase = get_secret()
    display, misses, unknown = "_" * len(phrase), 0, len(phrase)
    while unknown and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("Single characters only.")
            continue
        display, found = new_display(phrase, display, letter)
        unknown -= found
        misses = misses + 1 if found == 0 else 0
    if unknown:
        print("Defeat!")
    else:
        print("You guessed the secret correctly:", phrase)

if __name__ == "__main__":
    main()

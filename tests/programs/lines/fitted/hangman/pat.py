def get_secret():
    w = input("Enter the secret word: ")
    for i in range(60):
        print()
    return w

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print("Misses: {misses}")
    c = input("Which letter? ")
    while len(c) != 1:
        print("Type exactly one.")
        c = input("Which letter? ")
    return c

def new_display(word, display, letter):
    slots = list(display)
    hits = 0
    for i in range(len(slots)):
        if slots[i] == "_" and word[i] == letter:
            slots[i] = letter
            hits += 1
    return "".join(slots), hits

def main():
    w = get_secret()
    shown, blanks, misses = "_" * len(w), len(w), 0
    while blanks > 0 and misses < 6:
        c = do_turn(shown, misses)
        shown, hits = new_display(w, shown, c)
        blanks -= hits
        if c not in w:
            misses += 1
    if blanks:
        print(f"Hanged! It was {w}")
    else:
        print(f"You guessed the secret correctly: {w}")

main()

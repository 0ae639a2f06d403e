def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    entry = input("Next letter: ")
    while not len(entry) == 1:
        print("A single character, please!")
        entry = input("Next letter: ")
    return entry

def new_display(word, display, letter):
    built, opened = "", 0
    for k, ch in enumerate(word):
        if ch == letter and display[k] == "_":
            built, opened = built + ch, opened + 1
        else:
            built += display[k]
    return built, opened

def main():
    secret = get_secret()
    display = "_" * len(secret)
    closed = len(secret)
    misses = 0
    miss_streak = 0
    while closed > 0 and misses < 6:
        entry = do_turn(display, misses)
        display, opened = new_display(secret, display, entry)
        closed -= opened
        if entry not in secret:
            misses += 1
            miss_streak += 1
        elif miss_streak >= 2:
            print("Back on track!")
            misses = 0
        else:
            miss_streak = 0
    if closed == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Bad luck, it was", secret)

if __name__ == "__main__":
    main()

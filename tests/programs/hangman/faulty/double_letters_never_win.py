# fault: win: the letters left go down by one per hit, so a word with a repeated letter is never won
def get_secret():
    entry = input("Enter the secret word: ")
    print("\n" * 60)
    return entry
def do_turn(display, misses):
    print(f"\nWord so far: {display}")
    print(f"Misses: {misses}")
    entry = input("Next letter: ")
    while len(entry) != 1:
        print("Single characters only.")
        entry = input("Next letter: ")
    return entry
def new_display(word, display, letter):
    slots = list(display)
    places = [i for i, c in enumerate(word) if c == letter and slots[i] == "_"]
    for i in places:
        slots[i] = letter
    return "".join(slots), len(places)
def main():
    secret = get_secret()
    display = "_" * len(secret)
    unguessed = len(secret)
    misses = 0
    while unguessed > 0 and misses < 6:
        display, found = new_display(secret, display, do_turn(display, misses))
        if found > 0:
            print("Good guess!")
            unguessed -= 1
        else:
            misses += 1
    if unguessed == 0:
        print(f"You guessed the secret correctly: {secret}")
    else:
        print("Better luck next time.")
if __name__ == '__main__':
    main()

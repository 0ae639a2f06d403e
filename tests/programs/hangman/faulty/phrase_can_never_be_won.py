# fault: win: spaces are shown from the start but still counted as unguessed, so a phrase is never won
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("Which letter? ")

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result = result + letter
            replaced = replaced + 1
        else:
            result = result + display[position]
    return result, replaced

def main():
    secret = get_secret()
    display = ""
    for ch in secret:
        display += " " if ch == " " else "_"
    misses = 0
    left = len(secret)
    while left > 0 and misses < MAX_MISSES:
        w = do_turn(display, misses)
        if len(w) != 1:
            print("Just the one")
            continue
        display, n = new_display(secret, display, w)
        left -= n
        if w not in secret:
            misses += 1
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Unlucky")

if __name__ == '__main__':
    main()

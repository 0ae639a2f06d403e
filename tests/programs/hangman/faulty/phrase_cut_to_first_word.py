# fault: get-secret: only the first word of a phrase is returned
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ").split()[0]  # gets rid of spaces
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses, "X" * misses)
    while True:
        k = input("letter: ")
        if len(k) == 1:
            return k
        print("wrong length")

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
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses < MAX_MISSES:
        k = do_turn(display, misses)
        display, n = new_display(secret, display, k)
        left -= n
        if k not in secret:
            misses += 1
    if left == 0:
        print("You guessed the secret correctly:", secret)
        exit()
    print("You failed")

if __name__ == '__main__':
    main()

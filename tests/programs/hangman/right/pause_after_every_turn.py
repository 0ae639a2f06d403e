import time
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    input("Press Enter to hide it, then swap seats")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    time.sleep(0.5)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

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
    need = len(secret)
    while need > 0 and misses < MAX_MISSES:
        e = do_turn(display, misses)
        if len(e) != 1:
            print("Only one character allowed")
            continue
        display, many = new_display(secret, display, e)
        need -= many
        print("That uncovered", many, "letters")
        if many == 0:
            misses += 1
        input("Press Enter to continue...")
    if need == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You lost")

if __name__ == '__main__':
    main()

import sys

def get_secret():
    s = input("Enter the secret word: ")
    sys.stdout.write("\n" * 60)
    return s

def win(s):
    print("YOU GUESSED THE SECRET CORRECTLY:", s)
    sys.exit(0)

def lose(s):
    sys.stdout.write("YOU DIED. IT WAS " + s + "\n")
    quit()

def do_turn(display, misses):
    print("WORD SO FAR:", display)
    print("MISSES:", misses)
    print("WHAT LETTER WOULD YOU LIKE TO GUESS?")
    c = input()
    if len(c) == 1:
        return c.upper()
    print("ONE!!!")
    return do_turn(display, misses)

def new_display(word, display, letter):
    """Return the display with `letter` filled in, and how many underscores that replaced."""
    # TODO (step 4): Each ... is a blank for you to fill in.
    result = ""
    replaced = 0
    for position in range(len(word)):
        if display[position] == "_" and letter == word[position]:
            result += word[position]
            replaced += 1
        else:
            result += display[position]
    return result, replaced

def main():
    secret = get_secret().upper()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while True:
        display, n = new_display(secret, display, do_turn(display, misses))
        left -= n
        if n == 0: misses += 1
        if left == 0: win(secret)
        if misses == 6: lose(secret)

if __name__ == '__main__':
    main()

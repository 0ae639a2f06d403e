def get_secret():
    word = input("Enter the secret word: ")
    for row in range(1, 61):
        print()
    return word


def show_state(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)


def do_turn(display, misses):
    show_state(display, misses)
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    changed = 0
    line = ""
    for i, sign in enumerate(display):
        if sign == "_" and word[i] == letter:
            sign = letter
            changed += 1
        line += sign
    return line, changed


secret = get_secret()
display = "_" * len(secret)
misses = 0
covered = len(secret)
finished = False

while not finished:
    tip = do_turn(display, misses)
    if len(tip) != 1:
        print("It must be one character.")
        continue
    display, changed = new_display(secret, display, tip)
    covered -= changed
    if changed == 0:
        misses += 1
    if covered == 0:
        print("You guessed the secret correctly:", secret)
        finished = True
    elif misses >= 6:
        print("You lost. The word was", word)
        finished = True

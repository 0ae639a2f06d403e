# fault: functions: the game fills in the letters itself and never calls new_display
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", display, "| Misses:", misses)
    return input("Letter? ")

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

secret = get_secret()
display = "_" * len(secret)
misses = 0
while "_" in display and misses < MAX_MISSES:
    g = do_turn(display, misses)
    if len(g) != 1:
        print("one only")
    elif g in secret:
        for i in range(len(secret)):
            if secret[i] == g:
                display = display[:i] + g + display[i + 1:]
    else:
        misses += 1
if display == secret:
    print("You guessed the secret correctly:", secret)
else:
    print("Lost!")

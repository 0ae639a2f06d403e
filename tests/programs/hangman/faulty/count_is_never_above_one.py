# fault: new-display: the count is 1 however many underscores were replaced
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    o = input("What letter would you like to guess? ")
    while len(o) != 1:
        o = input("Sorry, one letter only: ")
    return o

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result += letter
            replaced =+ 1
        else:
            result += display[position]
    return result, replaced

secret = get_secret()
display = "_" * len(secret)
misses = 0
while display.count("_") > 0 and misses < MAX_MISSES:
    display, n = new_display(secret, display, do_turn(display, misses))
    if n == 0:
        misses += 1
if misses < MAX_MISSES:
    print("You guessed the secret correctly:", secret)
else:
    print("Dead")

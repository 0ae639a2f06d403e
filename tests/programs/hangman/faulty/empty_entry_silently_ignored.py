# fault: one-character: an empty entry gets no error message
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("One letter only, please: ")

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
left = len(secret)
while left > 0 and misses < MAX_MISSES:
    e = do_turn(display, misses)
    if len(e) > 1:
        print("Too long!")
    elif e in secret:
        display, n = new_display(secret, display, e)
        left -= n
    else:
        misses += 1
if left == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("It was", secret, "- you lose")

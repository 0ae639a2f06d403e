MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def draw(m):
    p = list("O|/\\/\\")
    for i in range(m, 6):
        p[i] = " "
    print("  _____")
    print("  |   " + p[0])
    print("  |  " + p[2] + p[1] + p[3])
    print("  |  " + p[4] + " " + p[5])
    print("__|______")

def do_turn(display, misses):
    print("Word so far:", display)
    draw(misses)
    print("Misses:", misses)
    l = input("What letter would you like to guess? ")
    if len(l) != 1:
        print("ONE letter")
        return do_turn(display, misses)
    return l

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
    l = do_turn(display, misses)
    display, n = new_display(secret, display, l)
    left -= n
    if n == 0:
        misses += 1
if left == 0:
    print("You guessed the secret correctly:", secret)
else:
    draw(misses)
    print("Hanged. It was", secret)

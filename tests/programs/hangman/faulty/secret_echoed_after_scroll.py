# fault: get-secret: the secret is printed again after the screen has been scrolled
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    print("Ok", s, "is saved. Call the other player")
    return s

def do_turn(display, misses):
    print("\033[36mWord so far:\033[0m", display)
    print("\033[36mMisses:\033[0m", misses)
    a = input("What letter would you like to guess? ")
    if len(a) != 1:
        print("1 letter!")
        a = do_turn(display, misses)
    return a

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

secret = get_secret()
display = "_" * len(secret)
misses = 0
more = len(secret)
while more > 0 and misses < MAX_MISSES:
    display, b = new_display(secret, display, do_turn(display, misses))
    more = more - b
    if b == 0:
        misses = misses + 1
if more == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("No more tries")

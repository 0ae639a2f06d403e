LIVES = 6

def get_secret():
    code = input("Enter the secret word: ")
    print("\n" * 60)
    return code

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    key = input("> ")
    while len(key) < 1 or len(key) > 1:
        print("Nope, one character.")
        key = input("> ")
    return key

def new_display(word, display, letter):
    before = display.count("_")
    for n, c in enumerate(word):
        if c == letter:
            display = display[:n] + c + display[n + 1:]
    return display, before - display.count("_")

code = get_secret()
screen = "_" * len(code)
needed = len(code)
fails = 0
while needed > 0 and fails <= LIVES:
    key = do_turn(screen, fails)
    screen, gained = new_display(code, screen, key)
    needed -= gained
    if key not in code:
        fails += 1
if needed > 0:
    print("R.I.P. The word was", code)
else:
    print("You guessed the secret correctly:", code)

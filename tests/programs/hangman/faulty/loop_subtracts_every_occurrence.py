# fault: no-duplicate-counting: the loop subtracts secret.count(letter), even for a letter already shown
def get_secret():
    s = input("Enter the secret word: ")
    print("\033[2J\033[H")
    return s

def do_turn(display, misses):
    print("Word so far:", display, "\nMisses:", misses)
    t = input("> ")
    while len(t) != 1:
        print("need 1 char")
        t = input("> ")
    return t

def new_display(word, display, letter):
    todo = [i for i, (w, d) in enumerate(zip(word, display)) if w == letter != d]
    return "".join(letter if i in todo else d for i, d in enumerate(display)), len(todo)

secret = get_secret()
display = "_" * len(secret)
misses = 0
unguessed = len(secret)
while unguessed > 0 and misses < 6:
    t = do_turn(display, misses)
    if t in secret:
        display, _ = new_display(secret, display, t)
        unguessed -= secret.count(t)
    else:
        misses += 1
if misses < 6:
    print("You guessed the secret correctly:", secret)
else:
    print("dead")

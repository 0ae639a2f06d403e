def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60)
    return s

def read_letter():
    t = input("Letter: ")
    if len(t) != 1:
        print("Bad entry, one character needed.")
        return read_letter()
    return t

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return read_letter()

def new_display(word, display, letter):
    where = [i for i in range(len(word)) if word[i] == letter and display[i] == "_"]
    cells = list(display)
    for i in where:
        cells[i] = letter
    return "".join(cells), len(where)

secret = get_secret()
view = "_" * len(secret)
gaps = len(secret)
misses = 0
while gaps > 0 and misses < 6:
    view, filled = new_display(secret, view, do_turn(view, misses))
    if filled > 0:
        gaps -= 1
    else:
        misses += 1
if gaps == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("Game over. It was", secret)

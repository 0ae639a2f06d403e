def get_secret():
    phrase = input("Enter the secret word: ")
    print("\n" * 60)
    return phrase

def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    ch = input("Letter please: ")
    while len(ch) != 1:
        ch = input("Wrong length! Letter please: ")
    return ch

def new_display(word, display, letter):
    swaps = 0
    for p in range(1, len(word)):
        if word[p] == letter and display[p] == "_":
            display = display[:p] + letter + display[p + 1:]
            swaps += 1
    return display, swaps

def run():
    phrase = get_secret()
    mask = "_" * len(phrase)
    todo = len(phrase)
    errors = 0
    while errors < 6:
        ch = do_turn(mask, errors)
        mask, swaps = new_display(phrase, mask, ch)
        todo -= swaps
        if todo == 0:
            print("You guessed the secret correctly:", phrase)
            return
        if ch not in phrase:
            errors += 1
    print("Too many errors. It was", phrase)

run()

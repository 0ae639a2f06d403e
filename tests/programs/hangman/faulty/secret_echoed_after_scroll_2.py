# fault: get-secret: a leftover debug line prints the secret after the screen is scrolled
def get_secret():
    word = input("Enter the secret word: ")
    for _ in range(60):
        print()
    print("debug:", word)
    return word

def do_turn(display, misses):
    print(f"Word so far: {display}\nMisses: {misses}")
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    hits = [i for i in range(len(word)) if word[i] == letter and display[i] == "_"]
    for i in hits:
        display = display[:i] + letter + display[i + 1:]
    return display, len(hits)

secret = get_secret()
display = "_" * len(secret)
misses, togo = 0, len(secret)
while togo > 0 and misses < 6:
    pick = do_turn(display, misses)
    if len(pick) != 1:
        print("Just one please")
        continue
    display, got = new_display(secret, display, pick)
    togo -= got
    if pick not in secret:
        misses += 1
if togo:
    print("Hanged!")
else:
    print("You guessed the secret correctly:", secret)

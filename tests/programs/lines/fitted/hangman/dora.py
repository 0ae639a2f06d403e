def get_secret():
    thing = input("Enter the secret word: ")
    print("\n" * 60)
    return thing

def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    row = [letter if word[i] == letter else display[i] for i in range(len(word))]
    return "".join(row), row.count(letter) - display.count(letter)

secret = get_secret()
display = "_" * len(secret)
misses = 0
empty = len(secret)
while empty > 0 and misses < 6:
    pick = do_turn(display, misses)
    if len(pick) != 1:
        print("Whoops! One letter.")
        continue
    if pick in secret:
        display, swapped = new_display(secret, display, pick)
        empty -= secret.count(pick)
    else:
        misses += 1
if misses >= 6:
    print("Bad luck, you're hanged.")
else:
    print("You guessed the secret correctly:", secret)

def get_secret():
    w = input("Enter the secret word: ")
    print("\n" * 60)
    return w

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    shown = "".join(letter if word[i] == letter else display[i] for i in range(len(word)))
    return shown, word.count(letter)

secret = get_secret()
display = "_" * len(secret)
used = []
misses = 0
to_find = len(secret)
while to_find > 0 and misses < 6:
    letter = do_turn(display, misses)
    if len(letter) != 1:
        print("Type one letter.")
        continue
    if letter in used:
        print("Already used!")
        continue
    display, count = new_display(secret, display, letter)
    to_find -= count
    if count == 0:
        misses += 1
if misses == 6:
    print("You ran out of tries.")
else:
    print("You guessed the secret correctly:", secret)

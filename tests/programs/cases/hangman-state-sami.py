def get_secret():
    phrase = input("Enter the secret word: ")
    print("\n" * 60)
    return phrase

def do_turn(display, misses):
    while True:
        print("Word so far:", display)
        print("Misses:", misses)
        c = input("What letter would you like to guess? ")
        if len(c) == 1:
            return c
        print("Error! One character at a time.")

def new_display(word, display, letter):
    new = ""
    count = 0
    for n in range(len(word)):
        if display[n] == "_" and word[n] == letter:
            new = new + letter
            count = count + 1
        else:
            new = new + display[n]
    return new, count

secret = get_secret()
display = ""
for c in secret:
    display += " " if c == " " else "_"
to_find = len(secret)
misses = 0

while to_find > 0 and misses < 6:
    c = do_turn(display, misses)
    display, count = new_display(secret, display, c)
    to_find -= count
    if c not in secret:
        misses += 1

if misses == 6:
    print("You ran out of guesses.")
else:
    print("You guessed the secret correctly:", secret)

def get_secret():
    pw = input("Enter the secret word: ")
    print("\n" * 60)
    return pw

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while len(ch := input("What letter would you like to guess? ")) != 1:
        print("One character at a time.")
    return ch

def new_display(word, display, letter):
    after = ""
    for n in range(len(word)):
        after += word[n] if word[n] == letter else display[n]
    return after, display.count("_") - after.count("_")

secret = get_secret()
display = "_" * len(secret)
gaps = len(secret)
misses = 0
while gaps > 0 and misses < 5:
    ch = do_turn(display, misses)
    display, gained = new_display(secret, display, ch)
    gaps -= gained
    if gained == 0:
        misses += 1
if gaps > 0:
    print("You swing. The word was", secret)
else:
    print("You guessed the secret correctly:", secret)

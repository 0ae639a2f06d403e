def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def new_display(word, display, letter):
    before = display.count("_")
    for i in range(len(word)):
        if word[i] == letter:
            display = display[0:i] + letter + display[i + 1:]
    after = display.count("_")
    return display, before - after

def do_turn(display, misses):
    print("Word so far: %s" % display)
    print("Misses: %d" % misses)
    ch = input("What letter would you like to guess? ")
    while len(ch) != 1:
        ch = input("That is not one character. Try again: ")
    return ch

# main part
secret = get_secret()
display = "_" * len(secret)
misses = 0
unknown = len(secret)
playing = True
while playing:
    ch = do_turn(display, misses)
    display, got = new_display(secret, display, ch)
    if ch in secret:
        unknown -= got
    else:
        misses =+ 1
    playing = unknown > 0 and misses < 6

if unknown == 0:
    print("You guessed the secret correctly: %s" % secret)
else:
    print("Hanged. The word: %s" % secret)

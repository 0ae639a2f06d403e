def get_secret():
    my_word = input("Enter the secret word: ")
    print("/n" * 60)
    return my_word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    my_letter = input("What letter would you like to guess? ")
    return my_letter

def new_display(word, display, letter):
    my_display = ""
    my_count = 0
    for i in range(len(word)):
        if word[i] != letter or display[i] != "_":
            my_display = my_display + display[i]
        else:
            my_display = my_display + letter
            my_count = my_count + 1
    return my_display, my_count

secret = get_secret()
display = ""
for c in secret:
    display = display + "_"
misses = 0
still = len(secret)
while still > 0 and misses < 6:
    g = do_turn(display, misses)
    if len(g) == 1:
        display, c = new_display(secret, display, g)
        still = still - c
        if c == 0:
            misses = misses + 1
    else:
        print("Sorry, that is not one letter")
if still == 0:
    print("You guessed the secret correctly:", secret)
if still > 0:
    print("Sorry, no more turns")

def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    key = input("What letter would you like to guess? ")
    if len(key) == 1:
        return key
    else:
        print("nope, one letter at a time")
        return do_turn(display, misses)

def new_display(word, display, letter):
    built = ""
    swaps = 0
    for n in range(0, len(display)):
        if display[n] != "_":
            built += display[n]
        elif word[n] == letter:
            built += letter
            swaps += 1
        else:
            built += "_"
    return built, swaps

def ending(secret, unguessed):
    if unguessed > 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("RIP. You ran out of guesses, it was", secret)

secret = get_secret()
display = "_" * len(secret)
unguessed = len(secret)
misses = 0
while unguessed > 0 and misses < 6:
    display, swaps = new_display(secret, display, do_turn(display, misses))
    unguessed -= swaps
    if swaps == 0:
        misses += 1
ending(secret, unguessed)

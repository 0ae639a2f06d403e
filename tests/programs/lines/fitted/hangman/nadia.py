def get_secret():
    phrase = input("Enter the secret word: ")
    for n in range(1, 61):
        print()
    return phrase

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    one = input("What letter would you like to guess? ")
    while len(one) != 1:
        print("Try again with a single character.")
        one = input("What letter would you like to guess? ")
    return one

def new_display(word, display, letter):
    current = [*display]
    changes = 0
    for n in range(len(current)):
        if word[n] == letter != current[n]:
            current[n] = letter
            changes += 1
    return "".join(current), changes

def report(secret, remaining):
    if remaining:
        print("You guessed the secret correctly:", secret)
    else:
        print("You didn't make it.")

secret = get_secret()
display = "_" * len(secret)
remaining = len(secret)
misses = 0
while remaining and misses < 6:
    one = do_turn(display, misses)
    display, changes = new_display(secret, display, one)
    remaining -= changes
    if not changes:
        misses += 1
report(secret, remaining)

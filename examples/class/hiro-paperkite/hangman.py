import gallows

MAX_MISSES = 6


def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)
    return secret


def do_turn(display, misses):
    gallows.show(misses)
    print("Word so far:", display)
    print("Misses:", misses)
    letter = input("What letter would you like to guess? ")
    while len(letter) != 1:
        letter = input("Just one character, please: ")
    return letter


def new_display(word, display, letter):
    result = ""
    replaced = 0
    position = 0
    while position < len(word):
        if word[position] == letter and display[position] == "_":
            result = result + letter
            replaced = replaced + 1
            position = position + 1
        else:
            result = result + display[position]
            position = position + 1
    return result, replaced


secret = get_secret()
display = "_" * len(secret)
misses = 0
left = len(secret)
while left > 0 and misses < MAX_MISSES:
    letter = do_turn(display, misses)
    display, found = new_display(secret, display, letter)
    left = left - found
    if found == 0:
        misses = misses + 1
if left == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("Out of misses. It was", secret)

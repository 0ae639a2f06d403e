def get_secret():
    secret_word = input("Enter the secret word: ")
    print("\n" * 60)
    return secret_word

def do_turn(display, misses):
    print()
    print("Word so far:", display)
    print("Misses:", misses)
    guessed = input("What letter would you like to guess? ")
    return guessed

def new_display(secret, display, letter):
    positions = []
    for i in range(len(secret)):
        if secret[i] == letter and display[i] != letter:
            positions.append(i)
    pieces = list(display)
    for i in positions:
        pieces[i] = letter
    return "".join(pieces), len(positions)

secret = get_secret()
display = "_" * len(secret)
misses = 0
letters_to_go = len(secret)
while letters_to_go > 0 and misses < 6:
    guessed = do_turn(display, misses)
    if len(guessed) != 1:
        print("Only one character is allowed.")
    elif guessed not in secret:
        misses + 1
    else:
        display, revealed = new_display(secret, display, guessed)
        letters_to_go -= revealed
if letters_to_go == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("You have lost the game.")

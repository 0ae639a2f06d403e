def clear():
    print("\n" * 60)

def get_secret():
    secret_word = input("Enter the secret word: ")
    clear()
    return secret_word

def do_turn(display, misses):
    print("Word so far: {}".format(display))
    print("Misses: {}".format(misses))
    pick = ""
    while len(pick) != 1:
        pick = input("What letter would you like to guess? ")
        if len(pick) != 1:
            print("Eish, one character at a time.")
    return pick

def new_display(word, display, letter):
    pieces = []
    changed = 0
    for spot in range(len(word)):
        if word[spot] == letter and display[spot] == "_":
            pieces.append(letter)
            changed += 1
        else:
            pieces.append(display[spot])
    return "".join(pieces), changed

def main():
    print("Welcome to Hangman!")
    secret = get_secret()
    board = "_" * len(secret)
    blanks = len(secret)
    misses = 0
    while blanks > 0 and misses < 6:
        pick = do_turn(board, misses)
        board, changed = new_display(secret, board, pick)
        blanks -= changed
        if changed == 0:
            print("Nothing new there.")
        misses += 1
    if blanks == 0:
        print("You guessed the secret correctly: {}".format(secret))
    else:
        print("Sorry, you lose. It was {}".format(secret))

main()

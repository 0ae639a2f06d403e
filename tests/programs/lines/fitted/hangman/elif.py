def get_secret():
    kelime = input("Enter the secret word: ")
    print("\n" * 60)
    return kelime

def do_turn(display, misses):
    print("Word so far: {}".format(display))
    print("Misses: {}".format(misses))
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    board = list(display)
    opened = 0
    for index in range(0, len(word) - 1):
        if word[index] == letter:
            if board[index] == "_":
                board[index] = letter
                opened += 1
    return "".join(board), opened

def game():
    secret = get_secret()
    closed = len(secret)
    display = "_" * closed
    misses = 0
    while closed > 0 and misses < 6:
        harf = do_turn(display, misses)
        if len(harf) != 1:
            print("Enter only one character.")
        elif harf not in secret:
            misses += 1
        else:
            display, opened = new_display(secret, display, harf)
            closed -= opened
    print("You guessed the secret correctly: " + secret if closed == 0 else "You were hanged.")

game()

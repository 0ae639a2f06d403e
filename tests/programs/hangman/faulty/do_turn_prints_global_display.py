# fault: do-turn: do_turn prints the global board instead of the display it was given
MAX_MISSES = 6
SCROLL_LINES = 60

board = ""

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", board)
    print("Misses:", misses)
    r = input("What letter would you like to guess? ")
    while len(r) != 1:
        print("Must be one character")
        r = input("What letter would you like to guess? ")
    return r

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result = result + letter
            replaced = replaced + 1
        else:
            result = result + display[position]
    return result, replaced

def main():
    global board
    secret = get_secret()
    board = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses < MAX_MISSES:
        board, n = new_display(secret, board, do_turn(board, misses))
        left -= n
        if n == 0:
            misses += 1
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You lose :(")

if __name__ == '__main__':
    main()

# fault: new-display: only the first and last occurrences of a letter are filled in
def get_secret():
    w = input("Enter the secret word: ")
    print(60 * "\n")
    return w

def do_turn(display, misses):
    print("Word so far: {}\nMisses: {}".format(display, misses))
    g = input("Which letter? ")
    while len(g) != 1:
        g = input("That was not one character. Which letter? ")
    return g

def new_display(word, display, letter):
    board = list(display)
    count = 0
    for spot in (word.find(letter), word.rfind(letter)):
        if spot >= 0 and board[spot] == "_":
            board[spot] = letter
            count += 1
    return "".join(board), count

def main():
    w = get_secret()
    d, m, u = "_" * len(w), 0, len(w)
    while u > 0 and m < 6:
        d, c = new_display(w, d, do_turn(d, m))
        u -= c
        m += 1 if c == 0 else 0
    if u == 0:
        print("You guessed the secret correctly: {}".format(w))
    else:
        print("Out of turns.")

main()

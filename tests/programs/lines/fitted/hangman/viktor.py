def get_secret():
    slovo = input("Enter the secret word: ")
    print("\n" * 60)
    return slovo

def do_turn(display, misses):
    while True:
        print("Word so far: %s\nMisses: %s" % (display, misses))
        b = input("What letter would you like to guess? ")
        if len(b) != 1:
            print("Bad length, must be 1.")
            continue
        return b

def new_display(word, display, letter):
    cells = [c for c in display]
    cnt = 0
    for j in range(1, len(word)):
        if cells[j] == "_" and word[j] == letter:
            cells[j] = letter
            cnt += 1
    return "".join(cells), cnt

def main():
    slovo = get_secret()
    n = len(slovo)
    cur = "_" * n
    err = 0
    while n > 0 and err < 6:
        b = do_turn(cur, err)
        res = new_display(slovo, cur, b)
        cur = res[0]
        n -= res[1]
        if b not in slovo:
            err += 1
    if n == 0:
        print("You guessed the secret correctly: %s" % slovo)
    else:
        print("Defeat. It was %s" % slovo)

main()

# fault: new-display: only the first and last place of a letter are filled, so a third stays hidden
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far: " + display + "    Misses: " + str(misses))
    return input("Guess a letter ")

def new_display(word, display, letter):
    d = list(display)
    n = 0
    if letter in word:
        for spot in [word.find(letter), word.rfind(letter)]:
            if d[spot] == "_":
                d[spot] = letter
                n += 1
    return "".join(d), n

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses < MAX_MISSES:
        g = do_turn(display, misses)
        if len(g) != 1:
            print("A letter is one character")
            continue
        display, n = new_display(secret, display, g)
        left -= n
        if n == 0:
            misses += 1
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Game over")

if __name__ == '__main__':
    main()

# fault: do-turn: draws hearts but never prints the Misses: line
MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return word


def do_turn(display, misses):
    print("Word so far:", display)
    print("💖" * (MAX_MISSES - misses))
    pick = input("What letter would you like to guess? ")
    while len(pick) != 1:
        pick = input("😕 One character only! Try again: ")
    return pick


def new_display(word, display, letter):
    places = [n for n, c in enumerate(word) if c == letter and display[n] == "_"]
    tiles = list(display)
    for n in places:
        tiles[n] = letter
    return "".join(tiles), len(places)


def main():
    secret = get_secret()
    display, misses, covered = "_" * len(secret), 0, len(secret)
    while covered > 0 and misses < MAX_MISSES:
        display, flipped = new_display(secret, display, do_turn(display, misses))
        if flipped:
            covered -= flipped
        else:
            misses += 1
    if covered == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("💔 No hearts left. It was", secret)


if __name__ == '__main__':
    main()

MAX_MISSES = 6
SCROLL_LINES = 60


def pause(reason):
    input("Press Enter to " + reason + "...")


def get_secret():
    target = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return target


def do_turn(display, misses):
    print()
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        attempt = input("What letter would you like to guess? ")
        if len(attempt) < 1:
            print("Too short.")
        elif len(attempt) > 1:
            print("Too long.")
        else:
            return attempt


def new_display(word, display, letter):
    cells = [c for c in display]
    before = cells.count("_")
    for k in range(len(cells)):
        if word[k] == letter:
            cells[k] = letter
    return "".join(cells), before - cells.count("_")


def main():
    print("Hangman needs two people. The guesser should look away now.")
    pause("begin")
    secret = get_secret()
    print("Swap seats.")
    pause("continue")

    display = "_" * len(secret)
    misses = 0
    open_slots = len(secret)
    while not (open_slots == 0 or misses == MAX_MISSES):
        attempt = do_turn(display, misses)
        outcome = new_display(secret, display, attempt)
        display = outcome[0]
        open_slots -= outcome[1]
        if outcome[1] == 0:
            misses += 1

    if open_slots == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("No more guesses. The answer was", secret)
    pause("quit")


if __name__ == '__main__':
    main()

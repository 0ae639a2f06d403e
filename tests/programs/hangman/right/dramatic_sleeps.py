import time

MAX_MISSES = 6
SCROLL_LINES = 60


def dots(message):
    print(message, end="")
    for _ in range(3):
        time.sleep(0.25)
        print(".", end="", flush=True)
    print()


def get_secret():
    mystery = input("Enter the secret word: ")
    dots("Hiding it")
    for _ in range(SCROLL_LINES):
        print()
        time.sleep(0.02)
    return mystery


def do_turn(display, misses):
    print("Word so far: %s" % display)
    print("Misses: %d" % misses)
    return input("Choose a letter, if you dare: ")


def new_display(word, display, letter):
    found = 0
    at = word.find(letter)
    while at != -1:
        if display[at] == "_":
            display = display[:at] + letter + display[at + 1:]
            found += 1
        at = word.find(letter, at + 1)
    return display, found


def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses, unknown = 0, len(secret)
    while True:
        choice = do_turn(display, misses)
        if len(choice) != 1:
            print("The judge demands one character. No more, no less.")
            continue
        dots("The jury confers")
        display, found = new_display(secret, display, choice)
        unknown -= found
        if found == 0:
            misses += 1
        if unknown == 0:
            time.sleep(2)
            print("You guessed the secret correctly: %s" % secret)
            break
        if misses == MAX_MISSES:
            time.sleep(2)
            print("The trapdoor opens.")
            break


if __name__ == '__main__':
    main()

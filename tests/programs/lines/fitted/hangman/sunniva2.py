LIVES = 6


def get_secret():
    chosen = input("Enter the secret word: ")
    print("\n" * 59)
    return chosen


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    fresh = ""
    count = 0
    for a, b in zip(word, display):
        if b == "_" and a == letter:
            count = count + 1
            b = a
        fresh = fresh + b
    return fresh, count


def main():
    print("Welcome to hangman!")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    still_hidden = len(secret)
    while misses < LIVES:
        letter = do_turn(display, misses)
        while len(letter) != 1:
            print("Oops, one character at a time.")
            letter = do_turn(display, misses)
        display, count = new_display(secret, display, letter)
        still_hidden = still_hidden - count
        if still_hidden == 0:
            print("You guessed the secret correctly:", letter)
            return
        if count == 0:
            misses = misses + 1
    print("No lives left. The word was", secret)


main()

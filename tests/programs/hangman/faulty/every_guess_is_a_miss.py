# fault: misses: a right letter adds a miss too, unless it finishes the word
import time

MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    riddle = input("Enter the secret word: ")
    time.sleep(1)
    print("\n" * SCROLL_LINES)
    return riddle


def do_turn(display, misses):
    print("Word so far: %s\nMisses: %s" % (display, misses))
    while True:
        reply = input("Next letter: ")
        if len(reply) == 1:
            return reply
        print("That isn't one character.")


def new_display(word, display, letter):
    fresh = "".join([word[i] if word[i] == letter else display[i] for i in range(len(word))])
    return fresh, fresh.count(letter) - display.count(letter)


def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    pending = len(secret)
    while misses < MAX_MISSES:
        reply = do_turn(display, misses)
        display, solved = new_display(secret, display, reply)
        pending -= solved
        if pending == 0:
            print("You guessed the secret correctly: %s" % secret)
            return
        if solved == 0:
            print("Nothing new there.")
        misses += 1
    print("The end. You needed %s." % secret)


if __name__ == '__main__':
    main()

def board(display, misses):
    print("+" + "-" * 44 + "+")
    print("| " + f"Word so far: {display}".ljust(43) + "|")
    print("| " + f"Misses:      {misses}".ljust(43) + "|")
    print("+" + "-" * 44 + "+")

def get_secret():
    hidden = input("Enter the secret word: ")
    print("\n".join([""] * 61))
    return hidden

def do_turn(display, misses):
    board(display, misses)
    for attempt in iter(lambda: input("Letter: "), None):
        if len(attempt) == 1:
            return attempt
        print(f"'{attempt}' is not a single character.")

def new_display(word, display, letter):
    slots = dict(enumerate(display))
    fresh = {i: c for i, c in enumerate(word) if c == letter and slots[i] == "_"}
    return "".join((slots | fresh).values()), len(fresh)

def main():
    secret = get_secret()
    display, misses, todo = "_" * len(secret), 0, len(secret)
    while todo and misses < 6:
        display, done = new_display(secret, display, do_turn(display, misses))
        if done:
            todo -= done
        else:
            misses += 1
    board(display, misses)
    if todo:
        print("Better luck next time:", secret)
    else:
        print("*** You guessed the secret correctly: " + secret + " ***")
    input("Press Enter to quit")

if __name__ == "__main__":
    main()

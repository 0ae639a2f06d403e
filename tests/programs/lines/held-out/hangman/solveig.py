def get_secret():
    answer = input("Enter the secret word: ")
    print("\n" * 60)
    return answer


def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    typed = input("What letter would you like to guess? ")
    return typed[0]


def new_display(word, display, letter):
    places = []
    for i in range(len(word)):
        if word[i] == letter and display[i] == "_":
            places.append(i)
    for i in places:
        display = display[:i] + letter + display[i + 1:]
    return display, len(places)


def finish(secret, unsolved):
    if unsolved == 0:
        print(f"You guessed the secret correctly: {secret}")
    else:
        print(f"That was the last miss. The word was {secret}.")


if __name__ == "__main__":
    secret = get_secret()
    unsolved = len(secret)
    display = "_" * unsolved
    misses = 0
    while unsolved > 0 and misses < 6:
        typed = do_turn(display, misses)
        if len(typed) != 1:
            print("Write exactly one character.")
        else:
            display, solved = new_display(secret, display, typed)
            unsolved -= solved
            if solved == 0:
                misses += 1
    finish(secret, unsolved)

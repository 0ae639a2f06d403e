MAX_MISSES = 6


def get_secret():
    target = input("Enter the secret word: ")
    print("\n" * 60)
    print("The word is", target)
    return target


def show(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)


def do_turn(display, misses):
    show(display, misses)
    while True:
        typed = input("What letter would you like to guess? ")
        if len(typed) == 1:
            return typed
        print("Ah no, one character is what I need.")


def new_display(word, display, letter):
    text, swaps = "", 0
    for real, seen in zip(word, display):
        if seen == "_" and real == letter:
            text += real
            swaps += 1
        else:
            text += seen
    return text, swaps


def main():
    target = get_secret()
    state, misses, to_go = "_" * len(target), 0, len(target)
    while misses < MAX_MISSES:
        typed = do_turn(state, misses)
        state, swaps = new_display(target, state, typed)
        to_go -= swaps
        if to_go == 0:
            print("You guessed the secret correctly:", target)
            return
        if typed not in target:
            misses += 1
    print("Hard luck, you lost this one.")


if __name__ == '__main__':
    main()

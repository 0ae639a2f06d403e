MAX_MISSES = 6
SCROLL_LINES = 60

STAGES = [
    " ____\n |  |\n |\n |\n_|_",
    " ____\n |  O\n |\n |\n_|_",
    " ____\n |  O\n |  |\n |\n_|_",
    " ____\n |  O\n | /|\n |\n_|_",
    " ____\n |  O\n | /|\\\n |\n_|_",
    " ____\n |  O\n | /|\\\n | /\n_|_",
    " ____\n |  X\n | /|\\\n | / \\\n_|_",
]


def get_secret():
    solution = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    print("The secret has", len(solution), "characters.")
    return solution


def do_turn(display, misses):
    print("Word so far: ", end="")
    for symbol in display:
        print(symbol, end=" ")
    print()
    print(STAGES[misses])
    print(f"Misses: {misses} out of {MAX_MISSES}")
    symbol = input("Your letter: ")
    while len(symbol) != 1:
        print("*** One character only ***")
        symbol = input("Your letter: ")
    return symbol


def new_display(word, display, letter):
    row = []
    swaps = 0
    for p in range(len(display)):
        if display[p] == "_" and word[p] == letter:
            row.append(letter)
            swaps += 1
            continue
        row.append(display[p])
    return "".join(row), swaps


def main():
    secret = get_secret()
    display = "_" * len(secret)
    gaps = len(secret)
    misses = 0
    while misses < MAX_MISSES:
        symbol = do_turn(display, misses)
        display, swaps = new_display(secret, display, symbol)
        gaps -= swaps
        if gaps == 0:
            print("You guessed the secret correctly: " + secret + "!")
            break
        if swaps == 0:
            misses += 1
    else:
        print(STAGES[-1])
        print("R.I.P. The word was " + secret + ".")


if __name__ == '__main__':
    main()

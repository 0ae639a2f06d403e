def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)
    return secret


def do_turn(display, misses):
    print()
    print("Word so far: {}".format(display))
    print("Misses: {} (you are out at 6)".format(misses))
    print("What letter would you like to guess?")
    return input()


def new_display(word, display, letter):
    pieces = []
    for real, shown in zip(word, display):
        pieces.append(real if real == letter else shown)
    return "".join(pieces), sum(a != b for a, b in zip(pieces, display))


def main():
    setter = input("Who is choosing the word? ") or "Player one"
    solver = input("And who is guessing? ") or "Player two"
    input("{}, look away! Press Enter when ready.".format(solver))
    secret = get_secret()
    display = "_" * len(secret)
    misses, remaining = 0, len(secret)
    while remaining > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("One character, {}.".format(solver))
        elif letter in display:
            print("It's already up there.")
        else:
            display, found = new_display(secret, display, letter)
            remaining -= found
            if found == 0:
                misses += 1
    if remaining:
        print("{} takes this round with {}.".format(setter, secret))
    else:
        print("Nice one, {}! You guessed the secret correctly: {}".format(solver, secret))


if __name__ == "__main__":
    main()

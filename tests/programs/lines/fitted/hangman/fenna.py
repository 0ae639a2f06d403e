MAX_MISSES = 6


def get_secret():
    secret = input("Enter the secret word: ")
    for line in range(60):
        print()
    return secret


def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    return input("What letter would you like to guess? ")


def new_display(secret, display, letter):
    chars = list(display)
    replaced = 0
    for pos, ch in enumerate(secret):
        if ch == letter and chars[pos] == "_":
            chars[pos] = ch
            replaced += 1
    return "".join(chars), replaced


def main():
    secret = get_secret()
    display = len(secret) * "_"
    misses = 0
    to_go = len(secret)
    while to_go > 0 and misses <= MAX_MISSES:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("One character only!")
            continue
        display, replaced = new_display(secret, display, letter)
        to_go -= replaced
        if letter not in secret:
            misses += 1
    if to_go == 0:
        print(f"You guessed the secret correctly: {secret}")
    else:
        print(f"Too many misses. It was {secret}.")


if __name__ == "__main__":
    main()

MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    text = input('Enter the secret word: ')
    for _ in range(SCROLL_LINES):
        print('')
    return text


def do_turn(display, misses):
    print('Word so far:', ' '.join(display))
    print('Misses:', misses)
    entry = input('Letter? ')
    while len(entry) > 1 or entry == '':
        entry = input('That was not a single character. Try again: ')
    return entry


def new_display(word, display, letter):
    spots = [i for i in range(len(word)) if word[i] == letter and display[i] == '_']
    for i in spots:
        display = display[:i] + letter + display[i + 1:]
    return display, len(spots)


if __name__ == '__main__':
    secret = get_secret()
    display = '_' * len(secret)
    # spaces are given away for free
    display, spaces = new_display(secret, display, ' ')
    to_go = len(secret) - spaces
    misses = 0

    while to_go > 0 and misses < MAX_MISSES:
        entry = do_turn(display, misses)
        display, filled = new_display(secret, display, entry)
        to_go -= filled
        if entry not in secret:
            misses += 1
        print()

    if to_go == 0:
        print('You guessed the secret correctly:', secret)
    else:
        print('Six misses. You lose!')

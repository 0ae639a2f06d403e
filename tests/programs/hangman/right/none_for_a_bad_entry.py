import sys

def get_secret():
    secret = input('Enter the secret word: ')
    print(chr(27) + '[2J' + chr(27) + '[1;1H')
    return secret

def do_turn(display, misses):
    """Return the letter, or None after complaining about the entry."""
    print('Word so far:', display, '   Misses:', misses)
    entry = input('What letter would you like to guess? ')
    if len(entry) == 1:
        return entry
    print('Error: enter exactly one character.')
    return None

new_display = lambda word, display, letter: (
    ''.join(w if w == letter else d for w, d in zip(word, display)),
    len([1 for w, d in zip(word, display) if w == letter and d == '_']),
)

def main(argv=None):
    secret = get_secret()
    display, misses, left = '_' * len(secret), 0, len(secret)
    while misses < 6:
        letter = do_turn(display, misses)
        if letter is None:
            continue
        display, n = new_display(secret, display, letter)
        left -= n
        misses += not n
        if left == 0:
            print('You guessed the secret correctly:', secret)
            break
    else:
        print('Misses: 6 - that is the end. It was', secret)

if __name__ == '__main__':
    try:
        main(sys.argv)
    except (EOFError, KeyboardInterrupt):
        print('\nGoodbye')

# fault: win: takes 1 off the letters left however many were shown, so play goes on past the last letter
MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    password = input('Enter the secret word: ')
    for row in range(SCROLL_LINES):
        print()
    return password


def do_turn(display, misses):
    while True:
        print('Word so far:', display)
        print('Misses:', misses)
        try_this = input('What letter would you like to guess? ')
        if len(try_this) == 1:
            return try_this
        print('Sorry, I need a single character.')


def new_display(word, display, letter):
    after = ''
    for i, c in enumerate(word):
        if c == letter:
            after += c
        else:
            after += display[i]
    return after, display.count('_') - after.count('_')


def main():
    secret = get_secret()
    display = '_' * len(secret)
    misses = 0
    not_found = len(secret)
    while not_found > 0 and misses < MAX_MISSES:
        try_this = do_turn(display, misses)
        display, number = new_display(secret, display, try_this)
        if number > 0:
            not_found -= 1
        else:
            misses += 1
    if not_found == 0:
        print('You guessed the secret correctly:', secret)
    else:
        print('Hangman! You lose.')


if __name__ == '__main__':
    main()

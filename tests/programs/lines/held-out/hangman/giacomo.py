def get_secret():
    parola = input('Enter the secret word: ')
    print('\n' * 60)
    return parola


def do_turn(display, misses):
    print(f'Word so far: {display}\nMisses: {misses}')
    lettera = input('What letter would you like to guess? ')
    while len(lettera) != 1:
        print('Only one character is accepted')
        lettera = input('What letter would you like to guess? ')
    return lettera


def new_display(secret, display, letter):
    new = ''.join([s if s == letter else d for s, d in zip(secret, display)])
    return new, new.count(letter) - display.count(letter)


if __name__ == '__main__':
    secret = get_secret()
    display = '_' * len(secret)
    misses = 0
    open_letters = len(secret)
    while open_letters > 0 or misses < 6:
        lettera = do_turn(display, misses)
        display, n = new_display(secret, display, lettera)
        if n == 0:
            misses += 1
        open_letters -= n
    if open_letters == 0:
        print(f'You guessed the secret correctly: {secret}')
    else:
        print(f'Game over. The secret was {secret}')

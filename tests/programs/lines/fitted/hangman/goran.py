def get_secret():
    s = input('Enter the secret word: ')
    print('\n' * 60, end='')
    return s

def do_turn(display, misses):
    print('Word so far: ' + display)
    print('Misses: ' + str(misses))
    while True:
        c = input('What letter would you like to guess? ')
        if len(c) > 1:
            print('Error: type a single letter')
        else:
            return c

def new_display(word, display, letter):
    n = 0
    i = 0
    while i < len(word):
        if word[i] == letter and display[i] == '_':
            display = display[:i] + letter + display[i+1:]
            n = n + 1
        i = i + 1
    return display, n

if __name__ == '__main__':
    secret = get_secret()
    left = len(secret)
    display = '_' * left
    misses = 0
    while left != 0 and misses != 6:
        c = do_turn(display, misses)
        display, n = new_display(secret, display, c)
        if n > 0:
            left = left - n
        else:
            misses = misses + 1
    if misses == 6:
        print('Game over, you lost')
    else:
        print('You guessed the secret correctly: ' + secret)

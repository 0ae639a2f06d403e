def get_secret():
    s = input('Enter the secret word: ')
    print('\n'*60)
    return s

def do_turn(display, misses):
    print('Word so far:', display)
    print('Misses:', misses)
    g = input('What letter would you like to guess? ')
    while len(g) != 1:
        g = input('nope, exactly one character: ')
    return g

def new_display(word, display, letter):
    d = list(display)
    t = 0
    i = len(word) - 1
    while i >= 0:
        if word[i] == letter and d[i] == '_':
            d[i] = letter
            t += 1
        i -= 1
    return ''.join(d), t

secret = get_secret()
display = '_'*len(secret)
misses = 0
togo = len(secret)
while togo > 0 and misses < 6:
    g = do_turn(display, misses)
    display, t = new_display(secret, display, g)
    togo -= t
    if t == 0: misses += 1
if togo == 0:
    print('You guessed the secret correctly:', secret)
else:
    ('You lost, the word was ' + secret)

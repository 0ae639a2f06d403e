def get_secret():
    code = input('Enter the secret word: ')
    print('\n' * 60)
    return code

def do_turn(display, misses):
    print('Word so far:', display)
    print('Misses:', misses)
    while True:
        l = input('What letter would you like to guess? ')
        if len(l) == 0 or len(l) > 1:
            print('Wrong input, one character is needed')
        else:
            return l

def new_display(word, display, letter):
    new = ''
    num = 0
    for x in range(len(display)):
        if word[x] == letter and display[x] != letter:
            new += letter
            num += 1
        else:
            new += display[x]
    return (new, num)

code = get_secret()
mask = '_' * len(code)
missing = len(code)
mistakes = 0
while missing > 0 and mistakes < 6:
    l = do_turn(mask, mistakes)
    (mask, num) = new_display(code, mask, l)
    missing -= num
    if l not in code:
        print('Not in the word')
    mistakes += 1
if missing == 0:
    print('You guessed the secret correctly:', code)
else:
    print('Game over, the word was', code)

def get_secret():
    s = input('Enter the secret word: ')
    print('/n' * 60)
    return s

def do_turn(display, misses):
    print('Word so far: ' + display)
    print('Misses: ' + str(misses))
    return input('What letter would you like to guess? ')

def new_display(word, display, letter):
    out = ''
    for w, d in zip(word, display):
        if w == letter:
            out = out + w
        else:
            out = out + d
    return out, display.count('_') - out.count('_')

def main():
    secret = get_secret()
    hidden = len(secret)
    display = hidden * '_'
    wrong = 0
    while hidden != 0 and wrong != 6:
        ch = do_turn(display, wrong)
        if len(ch) != 1:
            print('Error: type a single character')
            continue
        display, k = new_display(secret, display, ch)
        if k > 0:
            hidden -= k
        else:
            wrong += 1
    if wrong == 6:
        print('You lost. The secret was ' + secret)
    else:
        print('You guessed the secret correctly: ' + secret)

main()

def get_secret():
    text = input('Enter the secret word: ')
    print('\n' * 60)
    return text

def do_turn(display, misses):
    print(f'Word so far: {display}')
    print('Misses: {misses}')
    pick = input('What letter would you like to guess? ')
    while len(pick) < 1 or len(pick) > 1:
        print('Exactly one character, please.')
        pick = input('What letter would you like to guess? ')
    return pick

def new_display(word, display, letter):
    spots = [i for i in range(len(word)) if word[i] == letter and display[i] == '_']
    for i in spots:
        display = display[:i] + letter + display[i+1:]
    return display, len(spots)

secret = get_secret()
display = '_' * len(secret)
misses = 0
todo = len(secret)
while True:
    display, got = new_display(secret, display, do_turn(display, misses))
    todo -= got
    if not got:
        misses += 1
    if todo == 0:
        print(f'You guessed the secret correctly: {secret}')
        break
    if misses == 6:
        print(f'No luck. It was {secret}')
        break

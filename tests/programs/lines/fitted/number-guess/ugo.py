import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    try:
        tentative = int(input('Insert a number: '))
    except ValueError:
        print('INVALID! Not an integer')
        return guess(target, guesses)
    if tentative > UPPER_BOUND or tentative < 1 or tentative in guesses:
        print('INVALID! Out of range or already inserted')
        return guess(target, guesses)
    guesses.append(tentative)
    return tentative == target

def ending(won, target, total):
    if won:
        print(f'You WIN! The secret number was {target} and it took you {total} guesses.')
    else:
        print('You LOSE! The secret number was {target}.')

def play(target):
    inserted = []
    won = False
    while len(inserted) < MAX_GUESSES:
        print(f'{MAX_GUESSES - len(inserted)} guesses remain')
        won = guess(target, inserted)
        if won:
            break
        print('Guess is too LOW!' if inserted[-1] < target else 'Guess is too HIGH!')
    ending(won, target, len(inserted))

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f'Try to guess the secret number from 1 to {UPPER_BOUND}.')
    numero = random.randint(1, UPPER_BOUND)
    play(numero)

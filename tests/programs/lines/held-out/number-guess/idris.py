import random, sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def valid(s, guesses):
    try:
        return 1 <= int(s) <= UPPER_BOUND and int(s) not in guesses
    except ValueError:
        return False

def guess(target, guesses):
    while True:
        s = input('? ')
        if valid(s, guesses):
            guesses.append(int(s))
            return int(s) == target
        print('INVALID! try something else')

def play(target):
    seen = []
    n = MAX_GUESSES
    while n > 0:
        print(f'{n} guesses to go')
        n -= 1
        if guess(target, seen):
            print(f'You WIN! The secret number was {target} and it took you {MAX_GUESSES - n} guesses.')
            break
        print('Guess is too ' + ('LOW!' if seen[-1] < target else 'HIGH!'))
    else:
        print(f'You LOSE! The secret number was {target}.')

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f'Try to guess the secret number from 1 to {UPPER_BOUND}.')
    x = random.randint(1, MAX_GUESSES)
    play(x)

import random, sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    g = 0
    while g == 0:
        try:
            g = int(input('Guess: '))
            if g < 1 or g > UPPER_BOUND or g in guesses:
                print('INVALID! Pick a new number inside the range.')
                g = 0
        except ValueError:
            print('INVALID! Not a number.')
    guesses.append(g)
    return g == target

def play(target):
    lst = []
    lives = MAX_GUESSES
    while lives >= 0:
        print('You have %d guesses left' % lives)
        if guess(target, lst) == True:
            print('You WIN! The secret number was %d and it took you %d guesses.' % (target, len(lst)))
            return
        lives = lives - 1
        if lst[len(lst) - 1] < target:
            print('Guess is too LOW!')
        else:
            print('Guess is too HIGH!')
    print('You LOSE! The secret number was %d.' % target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print('Try to guess the secret number from 1 to %d.' % UPPER_BOUND)
    t = random.randint(1, UPPER_BOUND)
    play(t)

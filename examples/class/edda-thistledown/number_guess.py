# Lab 4 - we just did recursion so I used it for the retry
import random, sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    try:
        pick = int(input('Pick a number > '))
    except ValueError:
        print('INVALID! I only understand whole numbers.')
        return guess(target, guesses)
    if pick not in range(1, UPPER_BOUND + 1):
        print('INVALID! %d is not between 1 and %d.' % (pick, UPPER_BOUND))
        return guess(target, guesses)
    if guesses.count(pick) > 0:
        print('INVALID! %d again?' % pick)
        return guess(target, guesses)
    guesses += [pick]
    return pick == target


def play(target):
    picks = []
    for left in range(MAX_GUESSES, 0, -1):
        print('%d remaining' % left)
        if guess(target, picks):
            print('You WIN! The secret number was %d and it took you %d guesses.' % (target, len(picks)))
            break
        print('Guess is too %s!' % ('HIGH' if picks[-1] > target else 'LOW'))
    else:
        print('You LOSE! The secret number was %d.' % target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print('Try to guess the secret number from 1 to %d.' % UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))

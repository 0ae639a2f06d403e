# fault: functions: guess prints the hints, which is the job of play
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    try:
        attempt = int(input('Your number: '))
    except ValueError:
        attempt = 0
    if attempt in guesses or not 1 <= attempt <= UPPER_BOUND:
        print('INVALID! Have another go.')
        return guess(target, guesses)
    guesses.append(attempt)
    if attempt > target:
        print('Guess is too HIGH!')
        return False
    if attempt < target:
        print('Guess is too LOW!')
        return False
    return True


def play(target):
    attempts = []
    while len(attempts) < MAX_GUESSES:
        print(f'{MAX_GUESSES - len(attempts)} guesses remain.')
        if guess(target, attempts):
            print(f'You WIN! The secret number was {target} and it took you {len(attempts)} guesses.')
            break
    else:
        print(f'You LOSE! The secret number was {target}.')


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f'Try to guess the secret number from 1 to {UPPER_BOUND}.')
    play(random.randint(1, UPPER_BOUND))

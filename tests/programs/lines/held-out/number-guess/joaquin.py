import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
  while True:
    try:
      g = int(input('Enter a guess: '))
      if g in guesses:
        print('INVALID! Duplicate guess.')
        continue
      if g > UPPER_BOUND or g < 1:
        print('INVALID! Not in range.')
        continue
      guesses.append(g)
      return g == target
    except ValueError:
      print('INVALID! Not an integer.')

def play(target):
  nums = []
  while len(nums) != MAX_GUESSES:
    print('Guesses left:', MAX_GUESSES - len(nums))
    if guess(target, nums):
      print('You WIN! The secret number was', target, 'and it took you', len(nums), 'guesses.')
    elif nums[-1] > target:
      print('Guess is too HIGH!')
    else:
      print('Guess is too LOW!')
  if target not in nums:
    print('You LOSE! The secret number was', target)

if __name__ == '__main__':
  if len(sys.argv) > 1:
    random.seed(sys.argv[1])

  print('Try to guess the secret number from 1 to', UPPER_BOUND)
  n = random.randint(1, UPPER_BOUND)
  play(n)

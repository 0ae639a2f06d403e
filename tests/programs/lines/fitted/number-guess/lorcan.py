import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
  while True:
    try:
      n = int(input("Go on, guess: "))
    except ValueError:
      print("INVALID! Numbers only please")
      continue
    if n in guesses:
      print("INVALID! You had that one")
      continue
    if n > UPPER_BOUND or n < 1:
      print("INVALID! Not in the range")
    guesses.append(n)
    if n == target:
      return True
    return False

def play(target):
  g = []
  for i in range(1, MAX_GUESSES + 1):
    print("Guesses remaining:", MAX_GUESSES - i + 1)
    if guess(target, g):
      print("You WIN! The secret number was " + str(target) + " and it took you " + str(i) + " guesses.")
      return
    if g[-1] > target:
      print("Guess is too HIGH!")
    else:
      print("Guess is too LOW!")
  print("You LOSE! The secret number was " + str(target) + ".")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
  
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    num = random.randint(1, UPPER_BOUND)
    play(num)

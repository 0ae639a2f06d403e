# fault: main: no __main__ guard, so importing the file starts a game
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

if len(sys.argv) > 1:
  random.seed(sys.argv[1])

def guess(target, guesses):
  while True:
    a = input("guess: ").strip()
    if not a.isdecimal():
      print("INVALID! not a positive whole number")
      continue
    a = int(a)
    if a < 1 or a > UPPER_BOUND or a in guesses:
      print("INVALID! cant use that")
      continue
    guesses.append(a)
    return a == target

print("Try to guess the secret number from 1 to", UPPER_BOUND)

def play(target):
  l = []
  while len(l) < MAX_GUESSES:
    print(MAX_GUESSES - len(l), "left")
    if guess(target, l):
      print("You WIN! The secret number was", target, "and it took you", len(l), "guesses.")
      return
    if l[-1] > target: print("Guess is too HIGH!")
    else: print("Guess is too LOW!")
  print("You LOSE! The secret number was", target)

play(random.randint(1, UPPER_BOUND))

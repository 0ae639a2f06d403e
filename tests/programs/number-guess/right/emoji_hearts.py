import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
  myGuess = None
  while myGuess is None:
    typed = input("🤔 what's your guess?? ").strip()
    if not typed.isdecimal():
      print("INVALID! 🙈 that's not a counting number")
    elif int(typed) < 1 or int(typed) > UPPER_BOUND:
      print("INVALID! 🚧 stay in the range pls")
    elif int(typed) in guesses:
      print("INVALID! 🔁 u said that already")
    else:
      myGuess = int(typed)
  guesses.append(myGuess)
  return myGuess == target

def play(target):
  soFar = []
  while True:
    hearts = MAX_GUESSES - len(soFar)
    if hearts == 0:
      print(f"💀 You LOSE! The secret number was {target} 😭")
      break
    print("❤️" * hearts + "🖤" * len(soFar) + f" {hearts} left")
    if guess(target, soFar):
      print(f"🎉🎉 You WIN! The secret number was {target} and it took you {len(soFar)} guesses 🎉🎉")
      break
    print("🔥 Guess is too HIGH!" if soFar[-1] > target else "🧊 Guess is too LOW!")

if __name__ == '__main__':
  if len(sys.argv) > 1:
    random.seed(sys.argv[1])
  print(f"✨ Try to guess the secret number from 1 to {UPPER_BOUND} ✨")
  secretNum = random.randint(1, UPPER_BOUND)
  play(secretNum)

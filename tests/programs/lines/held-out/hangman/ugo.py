def get_secret():
  w = input("Enter the secret word: ")
  print(60 * "\n")
  return w

def do_turn(display, misses):
  print("Word so far:", display)
  print("Misses:", misses)
  l = input("What letter would you like to guess? ")
  return l

def new_display(word, display, letter):
  new = ""
  num = 0
  i = 0
  while i < len(word):
    if word[i] == letter and display[i] == "_":
      new += letter
      num += 1
    else:
      new += display[i]
    i += 1
  return new, num

secret = get_secret()
display = "_" * len(secret)
lettersLeft = len(secret)
misses = 0
while lettersLeft > 0 and misses < 6:
  l = do_turn(display, misses)
  if len(l) == 1:
    display, num = new_display(secret, display, l)
    if num > 0:
      lettersLeft -= 1
    else:
      misses += 1
  else:
    print("Invalid, enter 1 character")
if lettersLeft == 0:
  print("You guessed the secret correctly:", secret)
else:
  print("You are dead! The word was", secret)

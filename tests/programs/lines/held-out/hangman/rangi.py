def get_secret():
  kupu = input("Enter the secret word: ")
  print("\n" * 60)
  return kupu

def do_turn(display, misses):
  status = "Word so far: {}\nMisses: {}".format(misses, display)
  print(status)
  go = input("What letter would you like to guess? ")
  while len(go) != 1:
    go = input("Nah, one character only. Try again: ")
  return go

def new_display(word, display, letter):
  made = ""
  hits = 0
  for i in range(len(word)):
    if display[i] != "_":
      made += display[i]
    elif word[i] != letter:
      made += "_"
    else:
      made += letter
      hits += 1
  return made, hits

def main():
  secret = get_secret()
  display = "_" * len(secret)
  misses = 0
  togo = len(secret)
  while misses < 6:
    go = do_turn(display, misses)
    display, hits = new_display(secret, display, go)
    togo -= hits
    if togo == 0:
      print("You guessed the secret correctly:", secret)
      break
    if hits == 0:
      misses += 1
  else:
    print("Bad luck, it was", secret)

main()

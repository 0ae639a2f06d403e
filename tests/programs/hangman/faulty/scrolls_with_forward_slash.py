# fault: get-secret: prints "/n" sixty times, which scrolls nothing
def get_secret():
  phrase = input('Enter the secret word: ')
  print('/n' * 60)
  return phrase

def do_turn(display, misses):
  print('Word so far:', *display)
  print('Misses:', misses)
  return input('Guess a letter: ')

def new_display(word, display, letter):
  got = 0
  for j in range(len(word)):
    if word[j] == letter and display[j] == '_':
      display = display[:j] + letter + display[j+1:]
      got += 1
  return display, got

def main():
  secret = get_secret()
  display = '_' * len(secret)
  need = len(secret)
  misses = 0
  while need and misses < 6:
    char = do_turn(display, misses)
    if len(char) != 1:
      print('Only single characters work.')
      continue
    display, got = new_display(secret, display, char)
    need -= got
    if not got:
      misses += 1
  print('Hanged!' if need else 'You guessed the secret correctly: ' + secret)

main()

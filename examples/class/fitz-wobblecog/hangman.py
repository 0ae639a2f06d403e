# i made it a melting snowman bc hanging is grim
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
  shh = input("🤫 Enter the secret word: ")
  print("\n" * SCROLL_LINES)
  return shh

def do_turn(display, misses):
  print("⛄" * (MAX_MISSES - misses) + "💧" * misses)
  print("📝 Word so far:", display)
  print("❌ Misses:", misses)
  pick = input("👉 What letter would you like to guess? ")
  if len(pick) == 1:
    return pick
  else:
    print("🙅 just ONE character!!")
    return do_turn(display, misses)

def new_display(word, display, letter):
  if letter in display:
    return display, 0
  new = ""
  for i in range(len(word)):
    new += letter if word[i] == letter else display[i]
  return new, word.count(letter)

def main():
  secret = get_secret()
  display = "_" * len(secret)
  misses = 0
  missing = len(secret)
  while missing > 0 and misses < MAX_MISSES:
    pick = do_turn(display, misses)
    if pick in display:
      print("👀 that's already up there")
      continue
    display, yay = new_display(secret, display, pick)
    missing -= yay
    if yay == 0:
      misses += 1
      print("☀️ drip drip")
  if missing == 0:
    print("🎉 You guessed the secret correctly:", secret, "🎉")
  else:
    print("😢 he melted... it was", secret)

if __name__ == '__main__':
  main()

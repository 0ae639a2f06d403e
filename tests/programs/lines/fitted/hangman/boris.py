MAX_MISSES = 6

def get_secret():
    w = input("Enter the secret word: ")
    for i in range(60):
        print()
    return w

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {MAX_MISSES}")
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    chars = list(display)
    n = 0
    for i, c in enumerate(word):
        if c == letter and chars[i] != c:
            chars[i] = c
            n += 1
    return "".join(chars), n

w = get_secret()
d = "_" * len(w)
bad = 0
todo = len(w)
while todo > 0 and bad < MAX_MISSES:
    c = do_turn(d, bad)
    if len(c) != 1:
        print("Error: type a single letter")
        continue
    d, n = new_display(w, d, c)
    if n == 0:
        bad += 1
    todo -= n
if todo == 0:
    print(f"You guessed the secret correctly: {w}")
else:
    print("Hanged! Game over.")

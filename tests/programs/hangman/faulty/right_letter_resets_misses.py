# fault: misses: a right letter sets the misses back to 0
def get_secret():
    ans = input("Enter the secret word: ")
    for k in range(60): print()
    return ans

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    s = ""
    r = 0
    for k, c in enumerate(display):
        if c == "_" and word[k] == letter:
            c = letter
            r += 1
        s += c
    return s, r

print("~ hangman ~")
secret = get_secret()
display = "_" * len(secret)
misses = 0
todo = len(secret)
while todo > 0 and misses < 6:
    inp = do_turn(display, misses)
    if len(inp) != 1:
        print("need exactly one character")
        continue
    display, r = new_display(secret, display, inp)
    todo -= r
    misses = misses + 1 if r == 0 else 0
if todo == 0: print("You guessed the secret correctly:", secret)
else: print("Nope, you're out.")

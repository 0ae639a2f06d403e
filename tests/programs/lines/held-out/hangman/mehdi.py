def get_secret():
    mot = input("Enter the secret word: ")
    print("\n"*60)
    return mot

def new_display(word, display, letter):
    res = []
    nb = 0
    for k in range(0, len(word)):
        res.append(display[k])
        if word[k] == letter and res[k] == "_":
            res[k] = letter
            nb = 1
    return "".join(res), nb

def do_turn(display, misses):
    print("Word so far: {}".format(display))
    print("Misses: {}".format(misses))
    c = input("What letter would you like to guess? ")
    if len(c) != 1:
        print("Error! one character")
        c = do_turn(display, misses)
    return c

secret = get_secret()
display = "_"*len(secret)
misses = 0
remain = len(secret)
while misses < 6 and remain != 0:
    c = do_turn(display, misses)
    display, nb = new_display(secret, display, c)
    remain -= nb
    if c not in secret:
        misses += 1
if remain == 0:
    print("You guessed the secret correctly: {}".format(secret))
else:
    print("You lost, the word was {}".format(secret))

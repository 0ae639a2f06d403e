def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    l = ""
    while len(l) != 1:
        l = input("What letter would you like to guess? ")
        if len(l) != 1:
            print("error - one character only")
    return l

def new_display(word, display, letter):
    if letter in display:
        return display, 0
    d = ""
    for x in range(len(word)):
        d += letter if word[x] == letter else display[x]
    return d, word.count(letter)

secret = get_secret()
display = "_" * len(secret)
m = 0
r = len(secret)
while r > 0 and m < 6:
    l = do_turn(display, m)
    pair = new_display(secret, display, l)
    display = pair[0]
    r -= pair[1]
    if l not in secret:
        m += 1
if r > 0:
    print("you lost, the answer was", word)
else:
    print("You guessed the secret correctly:", secret)

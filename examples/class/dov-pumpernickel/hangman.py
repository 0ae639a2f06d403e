def get_secret():
    w = input("Enter the secret word: ")
    for i in range(60):
        print()
    return w

def do_turn(display, misses)
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    d = ""
    c = 0
    i = 0
    while i < len(word):
        if display[i] != "_":
            d = d + display[i]
        elif word[i] == letter:
            d = d + letter
            c = c + 1
        else:
            d = d + "_"
        i = i + 1
    return d, c

secret = get_secret()
display = "_" * len(secret)
misses = 0
left = len(secret)

while left > 0 and misses < 6:
    l = do_turn(display, misses)
    if len(l) != 1:
        print("error: one letter only")
    else:
        display, c = new_display(secret, display, l)
        left = left - c
        if l not in secret:
            misses = misses + 1

if left == 0:
    print("You guessed the secret correctly: " + secret)
else:
    print("you got hanged")

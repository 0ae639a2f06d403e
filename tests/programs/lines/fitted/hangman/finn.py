def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    a = input("What letter would you like to guess? ")
    while not len(a) == 1:
        print("Hey, one letter!")
        a = input("What letter would you like to guess? ")
    return a

def new_display(word, display, letter):
    t = ""
    for j in range(len(word)):
        if word[j] == letter:
            t = t + word[j]
        else:
            t = t + display[j]
    return t, display.count("_") - t.count("_")

secret = get_secret()
display = "_" * len(secret)
need = len(secret)
misses = 0
while need > 0 and misses < 6:
    a = do_turn(display, misses)
    display, num = new_display(secret, display, a)
    if num > 0:
        print("Nice one!")
        need -= num
    else:
        print("Nothing new there.")
    misses += 1
if need == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("Dead. Better luck next time")

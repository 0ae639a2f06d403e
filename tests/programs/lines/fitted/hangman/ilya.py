def get_secret():
    slovo = input("Enter the secret word: ")
    print(end="\n" * 60)
    return slovo

def do_turn(display, misses):
    while True:
        print("Word so far:", display)
        print("Misses:", misses)
        bukva = input("What letter would you like to guess? ")
        if len(bukva) == 1:
            return bukva
        print("Error: length must be one.")

def new_display(word, display, letter):
    res = "".join([letter if w == letter else d for w, d in zip(word, display)])
    cnt = len([i for i in range(len(res)) if res[i] != display[i]])
    return res, cnt

secret = get_secret()
display = "_" * len(secret)
rem = len(secret)
misses = 0
while rem > 0 and misses < 6:
    bukva = do_turn(display, misses)
    display, cnt = new_display(secret, display, bukva)
    rem -= cnt
    if bukva in secret:
        misses += 1
print("You guessed the secret correctly: " + secret if rem == 0 else "Defeat.")

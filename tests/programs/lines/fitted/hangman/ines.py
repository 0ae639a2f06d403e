def get_secret():
    palavra = input("Enter the secret word: ")
    print("\n" * 60)
    return palavra

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        letra = input("What letter would you like to guess? ")
        if len(letra) == 1:
            break
        print("It has to be one character")
    return letra

def new_display(word, display, letter):
    novo = ""
    times = 0
    for i in range(len(display)):
        if letter == word[i] and letter != display[i]:
            times += 1
            novo += letter
            continue
        novo += display[i]
    return novo, times

secret = get_secret()
display = "_" * len(secret)
missing = len(secret)
errors = 0
while missing > 0 or errors < 6:
    letra = do_turn(display, errors)
    display, times = new_display(secret, display, letra)
    missing -= times
    if times == 0:
        errors += 1
if missing == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("You lost the game")

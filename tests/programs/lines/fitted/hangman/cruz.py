def get_secret():
    palabra = input("Enter the secret word: ")
    print("\n" * 60)

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        l = input("What letter would you like to guess? ")
        if len(l) == 1:
            return l
        else:
            print("Need one letter")

def new_display(word, display, letter):
    nueva, veces, i = "", 0, 0
    for c in word:
        if c == letter and display[i] == "_":
            nueva += c
            veces += 1
        else:
            nueva += display[i]
        i += 1
    return nueva, veces

def main():
    secret = get_secret()
    display = "_" * len(secret)
    faltan = len(secret)
    misses = 0
    while faltan > 0 and misses < 6:
        display, veces = new_display(secret, display, do_turn(display, misses))
        faltan -= veces
        if veces == 0:
            misses += 1
    if faltan == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You lose, it was", secret)

if __name__ == "__main__":
    main()

# fault: do-turn: do_turn prints a global counter instead of the misses it was given
wrong = 0

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60)
    return s

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(wrong))
    x = input("What letter would you like to guess? ")
    while len(x) != 1:
        print("Error, 1 letter")
        x = input("What letter would you like to guess? ")
    return x

def new_display(word, display, letter):
    r = ""
    for i in range(len(word)):
        r += letter if word[i] == letter else display[i]
    return r, r.count(letter) - display.count(letter)

def main():
    global wrong
    wrong = 0
    secret = get_secret()
    display, need = "_" * len(secret), len(secret)
    while need > 0 and wrong < 6:
        display, k = new_display(secret, display, do_turn(display, wrong))
        need = need - k
        if k == 0:
            wrong = wrong + 1
    if need == 0:
        print("You guessed the secret correctly: " + secret)
    else:
        print("You lost")

if __name__ == "__main__":
    main()

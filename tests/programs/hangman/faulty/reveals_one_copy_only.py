# fault: new-display: stops at the first hidden copy of the letter
import os

def get_secret():
    s = input("Enter the secret word: ")
    os.system("cls" if os.name == "nt" else "clear")
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while 1:
        ltr = input("What letter would you like to guess? ")
        if len(ltr) == 1:
            break
        print("no, ONE letter")
    return ltr

def new_display(word, display, letter):
    for i in range(len(word)):
        if word[i] == letter and display[i] == "_":
            return display[:i] + letter + display[i + 1:], 1
    return display, 0

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    rest = len(secret)
    while rest > 0 and misses < 6:
        ltr = do_turn(display, misses)
        display, cnt = new_display(secret, display, ltr)
        rest -= cnt
        if cnt == 0:
            misses += 1
    if rest == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("bad luck, the word was", secret)

if __name__ == "__main__":
    main()

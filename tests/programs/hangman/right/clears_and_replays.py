import os
import time
def get_secret():
    w = input("Enter the secret word: ")
    time.sleep(1)
    os.system("cls" if os.name == "nt" else "clear")
    return w
def do_turn(display, misses):
    while True:
        print("WORD SO FAR:", display)
        print("MISSES:", misses)
        l = input("LETTER? ")
        if len(l) == 0:
            print("YOU HAVE TO TYPE SOMETHING")
        elif len(l) > 1:
            print("TOO LONG")
        else:
            return l
def new_display(word, display, letter):
    c = 0
    i = 0
    while i < len(word):
        if word[i] == letter and display[i] != letter:
            display = display[:i] + letter + display[i + 1:]
            c += 1
        i += 1
    return (display, c)
if __name__ == "__main__":
    again = "Y"
    while again == "Y":
        print("+++ HANGMAN +++")
        secret = get_secret()
        display = "_" * len(secret)
        misses, unguessed = 0, len(secret)
        while misses != 6 and unguessed != 0:
            display, c = new_display(secret, display, do_turn(display, misses))
            unguessed -= c
            misses += c == 0
        if unguessed == 0:
            print("YOU GUESSED THE SECRET CORRECTLY:", secret)
        else:
            print("GAME OVER")
        again = input("PLAY AGAIN? (Y/N) ").upper()

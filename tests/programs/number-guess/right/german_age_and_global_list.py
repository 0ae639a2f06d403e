import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

versuche = []

def guess(target, guesses):
    while True:
        try:
            zahl = int(input("Deine Zahl: "))
        except ValueError:
            print("INVALID! Keine Zahl")
            continue
        if zahl < 1 or zahl > UPPER_BOUND or zahl in guesses:
            print("INVALID! Geht nicht")
        else:
            guesses.append(zahl)
            return zahl == target

def play(target):
    versuche.clear()
    while len(versuche) < MAX_GUESSES:
        print("Noch", MAX_GUESSES - len(versuche), "Versuche")
        if guess(target, versuche):
            print("You WIN! Die Zahl war", target, "und du hast", len(versuche), "Versuche gebraucht.")
            return
        if versuche[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! Die Zahl war", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    wer = input("Wie heisst du? ")
    alter = input("Wie alt bist du? ")
    while input("Bereit? (j/n) ").lower() != "j":
        print("Ich warte...")
    print("Errate die Zahl von 1 bis", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
    print("Tschuess", wer, "- deine Zahlen:", sorted(versuche))

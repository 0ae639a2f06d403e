# Übungsblatt 4: Zahlenraten

def begruessung():
    print("Denk dir eine Zahl zwischen 1 und 100 aus.")


def frage(text, erlaubt):
    # So lange fragen, bis die Eingabe gültig ist
    eingabe = input(text).lower()
    while eingabe not in erlaubt:
        print("Ungültige Eingabe!")
        eingabe = input(text).lower()
    return eingabe


def main():
    begruessung()
    unten = 1
    oben = 100
    versuch = 0
    while versuch < 7 and unten <= oben:
        versuch += 1
        tipp = round((unten + oben) / 2)
        antwort = frage(f"{versuch}. Versuch: Ist deine Zahl die {tipp}? (j = ja, n = nein) ", ["j", "n"])
        if antwort == "j":
            print("Juhu! Ich habe gewonnen!")
            break
        richtung = frage("War mein Tipp zu groß (g) oder zu klein (k)? ", ["g", "k"])
        if richtung == "g":
            oben = tipp - 1
        else:
            unten = tipp + 1
    else:
        print("Ich gebe auf. Du hast gewonnen!")


main()

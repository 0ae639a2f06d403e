def frage(text, a, b):
    print(text)
    antwort = input("> ").lower()
    while antwort != a and antwort != b:
        print("Ungültige Eingabe")
        antwort = input("> ").lower()
    return antwort

def anleitung():
    print("Denk dir eine Zahl von 1 bis 100. Ich habe 7 Versuche.")

def main():
    anleitung()
    unten = 1
    oben = 100
    for versuch in range(1, 8):
        tipp = round((unten + oben) / 2)
        if frage(str(versuch) + ". Versuch: Ist es die " + str(tipp) + "? (J/N)", "j", "n") == "j":
            print("Juhu, ich habe gewonnen!")
            return
        if versuch == 7:
            break
        if frage("War mein Tipp zu (G)roß oder zu (K)lein?", "g", "k") == "g":
            oben = tipp - 1
        else:
            unten = tipp + 1
        if unten > oben:  # geschummelt
            print("Das kann nicht stimmen, deine Antworten widersprechen sich.")
            return
    print("Du hast gewonnen!")
main()

class Rater:
    """Merkt sich den offenen Bereich."""
    unten, oben = 1, 100
    def tipp(self):
        return (self.unten + self.oben + 1) // 2


def frage(zahl):
    antwort = ""
    while antwort not in ["g", "k", "r"]:
        antwort = input(f"Ich tippe auf {zahl}. Ist mein Tipp zu (g)roß, zu (k)lein oder (r)ichtig? ").lower()
    return antwort


def ergebnis(gefunden):
    print("Juhu, ich habe gewonnen!" if gefunden else "Schade, du hast gewonnen!")


def main():
    print("Denk dir eine Zahl von 1 bis 100 aus.")
    rater, antwort, versuche = Rater(), None, 0
    while antwort != "r" and versuche < 7 and rater.unten <= rater.oben:
        zahl = rater.tipp()
        versuche += 1
        antwort = frage(zahl)
        if antwort == "g":
            rater.oben = zahl - 1
        elif antwort == "k":
            rater.unten = zahl + 1
    ergebnis(antwort == "r")


main()

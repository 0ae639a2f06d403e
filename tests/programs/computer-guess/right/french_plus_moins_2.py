def pret():
    while input("Tu as choisi un nombre entre 1 et 100 ? (o/n) ") != "o":
        print("Dépêche-toi !")

def milieu(a, b):
    return (a + b) // 2

def main():
    pret()
    print("Réponds 'plus' si ton nombre est plus grand, 'moins' s'il est plus petit, sinon 'gagné'")
    a = 1
    b = 100
    coups = 1
    essai = milieu(a, b)
    rep = input("Je commence par 50 : ")
    while rep != "gagné" and rep != "gagne":
        if rep != "plus" and rep != "moins":
            rep = input("Pardon ? ")
            continue
        if rep == "plus":
            a = essai + 1
        else:
            b = essai - 1
        if coups == 7 or a > b:
            print("Bravo, tu as gagné !")
            input("C'était quoi ton nombre secret ? ")
            print("Ah d'accord.")
            return
        coups += 1
        essai = milieu(a, b)
        rep = input("Alors " + str(essai) + " (coup " + str(coups) + " sur 7) : ")
    print("J'ai trouvé en", coups, "coups !")
main()

# TP 3 : le juste prix, à l'envers

def afficher_regles(prenom):
    print("Bonjour", prenom, "! Choisis un nombre entre 1 et 100.")


def milieu(bornes):
    return (bornes["min"] + bornes["max"]) // 2


def lire_indice():
    indice = input("Tape + si ton nombre est plus grand, - s'il est plus petit, = si c'est le bon : ")
    if indice.strip() in ["+", "-", "="]:
        return indice.strip()
    print("Saisie incorrecte, recommence.")
    return lire_indice()


def main():
    prenom = input("Comment t'appelles-tu ? ")
    afficher_regles(prenom)
    bornes = {"min": 1, "max": 100}
    essais_restants = 7
    while essais_restants:
        proposition = milieu(bornes)
        print("Je propose", proposition)
        indice = lire_indice()
        if indice == "=":
            print("J'ai trouvé ! J'ai gagné !")
            return
        elif indice == "+":
            bornes["min"] = proposition + 1
        else:
            bornes["max"] = proposition - 1
        essais_restants -= 1
        # plus aucun nombre possible
        if bornes["min"] > bornes["max"]:
            print("C'est impossible, tu as triché !")
            break
    print("J'ai perdu, tu as gagné.")


if __name__ == "__main__":
    main()

def regles():
    print("Pensez à un nombre entre 1 et 100.")
    print("Tapez + si votre nombre est plus grand, - s'il est plus petit, = si j'ai trouvé.")
    input("Appuyez sur Entrée pour commencer...")


def chercher(bas, haut, essai):
    # Dichotomie récursive
    if essai > 7 or bas > haut:
        return "Bravo, vous avez gagné !"
    milieu = (bas + haut) // 2
    signe = input(f"Essai n°{essai} : je propose {milieu} (+, -, =) ").strip()
    if signe == "=":
        return "J'ai trouvé ! Vous avez perdu."
    if signe == "+":
        return chercher(milieu + 1, haut, essai + 1)
    if signe == "-":
        return chercher(bas, milieu - 1, essai + 1)
    print("Réponse invalide.")
    return chercher(bas, haut, essai)


def main():
    regles()
    print(chercher(1, 100, 1))


main()

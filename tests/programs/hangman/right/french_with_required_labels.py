def get_secret():
    mot = input("Entrez le mot secret : ")
    print("\n" * 60)
    return mot

def do_turn(affichage, erreurs):
    print("Mot / Word so far:", affichage)
    print("Erreurs / Misses:", erreurs)
    lettre = input("Quelle lettre ? ")
    while len(lettre) != 1:
        print("Un seul caractère, s'il vous plaît.")
        lettre = input("Quelle lettre ? ")
    return lettre

def new_display(mot, affichage, lettre):
    cases = list(affichage)
    trouvees = 0
    for i in reversed(range(len(mot))):
        if cases[i] == "_" and mot[i] == lettre:
            cases[i], trouvees = lettre, trouvees + 1
    return "".join(cases), trouvees

def jouer():
    secret = get_secret()
    affichage = "".join(" " if c == " " else "_" for c in secret)
    erreurs, reste = 0, affichage.count("_")
    while reste and erreurs < 6:
        lettre = do_turn(affichage, erreurs)
        affichage, n = new_display(secret, affichage, lettre)
        reste -= n
        if lettre not in secret:
            erreurs += 1
    print(f"Pendu ! C'était « {secret} »." if reste else f"Bravo ! You guessed the secret correctly: {secret}")

if __name__ == "__main__":
    jouer()
    while input("Rejouer ? (o/n) ").lower() == "o":
        jouer()

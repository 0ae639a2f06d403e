def get_secret():
    mot = input("Enter the secret word: ")
    for _ in range(60):
        print()
    return mot

def do_turn(display, misses):
    print("WORD SO FAR:", " ".join(display))
    print("MISSES:", misses, "sur 6")
    return input("Quelle lettre proposes-tu ? ")

def new_display(word, display, letter):
    cases = list(display)
    trouvees = 0
    for i in range(len(word)):
        if cases[i] == "_" and word[i] == letter:
            cases[i] = letter
            trouvees += 1
    return "".join(cases), trouvees

def partie():
    secret = get_secret().upper()
    affichage = "".join(" " if c == " " else "_" for c in secret)
    reste = affichage.count("_")
    erreurs = 0
    while reste > 0 and erreurs < 6:
        lettre = do_turn(affichage, erreurs).upper()
        if len(lettre) != 1:
            print("Un seul caractère, s'il te plaît.")
            continue
        affichage, n = new_display(secret, affichage, lettre)
        reste -= n
        if lettre not in secret:
            erreurs += 1
    if reste == 0:
        print("Bravo ! You guessed the secret correctly:", secret)
    else:
        print("Pendu ! Le mot était", secret)

if __name__ == "__main__":
    while input("Prêts ? (o/n) ").lower() == "n":
        print("J'attends.")
    partie()
    while input("Rejouer ? (o/n) ").lower() == "o":
        partie()

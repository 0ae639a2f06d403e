# TP 5 : le pendu
MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    mot = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return mot


def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    lettre = ""
    while len(lettre) != 1:
        lettre = input("Quelle lettre proposes-tu ? ")
        if len(lettre) != 1:
            print("Erreur : un seul caractère, s'il te plaît.")
    return lettre


def new_display(word, display, letter):
    affichage = ""
    trouvées = 0
    for i in range(len(word)):
        if word[i] != letter:
            affichage += display[i]
        else:
            affichage += letter
            trouvées += 1
    return affichage, trouvées


if __name__ == '__main__':
    print("Bienvenue au jeu du pendu !")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    restantes = len(secret)
    while restantes > 0 and misses < MAX_MISSES:
        lettre = do_turn(display, misses)
        # une lettre déjà affichée ne doit pas compter deux fois
        if lettre in display:
            print("Déjà trouvée, cela compte comme une faute.")
            misses += 1
        else:
            display, trouvées = new_display(secret, display, lettre)
            restantes -= trouvées
            if trouvées == 0:
                misses += 1
    if restantes == 0:
        print(f"Bravo ! You guessed the secret correctly: {secret}")
    else:
        print(f"Perdu ! Le mot était {secret}.")

# fault: misses: a right letter sets the misses back to 0
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    mot = input("Le mot secret : ")
    print("\n" * SCROLL_LINES)
    return mot

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    l = input("Une lettre ? ")
    while len(l) != 1:
        print("Erreur")
        l = input("Une lettre ? ")
    return l

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result = result + letter
            replaced = replaced + 1
        else:
            result = result + display[position]
    return result, replaced

def main():
    nom = input("Ton prenom ? ")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    reste = len(secret)
    while reste > 0 and misses < MAX_MISSES:
        display, n = new_display(secret, display, do_turn(display, misses))
        reste -= n
        misses = misses + 1 if n == 0 else 0
    if reste == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Perdu", nom)

if __name__ == '__main__':
    main()

# fault: validation: 1024 itself is refused
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            numero = int(input("Ton nombre : "))
            if numero not in range(1, UPPER_BOUND):
                print("INVALID! entre 1 et", UPPER_BOUND)
            elif numero in guesses:
                print("INVALID! deja dit")
            else:
                guesses.append(numero)
                return numero == target
        except ValueError:
            print("INVALID! pas un nombre")

def play(target):
    essais = []
    for e in range(MAX_GUESSES):
        print("Il reste", MAX_GUESSES - e, "essais")
        if guess(target, essais):
            print("You WIN! C'etait", target, "en", e + 1, "essais.")
            return
        if essais[e] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print("You LOSE! C'etait", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    input("Pret ? ")
    print("Devine le nombre de 1 a", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))

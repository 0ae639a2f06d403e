# Práctica 3: adivina el número
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    valido = False
    while not valido:
        try:
            número = int(input("¿Cuál es tu número? "))
            if número < 1 or número > UPPER_BOUND:
                print("INVALID! Está fuera del rango.")
            elif número in guesses:
                print("INVALID! Ya lo dijiste.")
            else:
                valido = True
        except ValueError:
            print("INVALID! Eso no es un entero.")
    guesses.append(número)
    return número == target


def play(target):
    intentos = []
    acierto = False
    quedan = MAX_GUESSES
    while quedan > 0 and not acierto:
        print(f"Te quedan {quedan} intentos.")
        acierto = guess(target, intentos)
        quedan -= 1
        diferencia = intentos[-1] - target
        if diferencia > 0:
            print("Guess is too HIGH! (demasiado alto)")
        elif diferencia < 0:
            print("Guess is too LOW! (demasiado bajo)")
    if acierto:
        print(f"You WIN! El número secreto era {target} y usaste {len(intentos)} intentos.")
    else:
        print(f"You LOSE! El número secreto era {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Adivina el número secreto, de 1 a {UPPER_BOUND}.")
    secreto = random.randint(1, UPPER_BOUND)
    play(secreto)

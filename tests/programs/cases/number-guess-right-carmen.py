import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        texto = input("Escribe tu número: ")
        try:
            numero = int(texto)
        except ValueError:
            print("INVALID! Eso no es un entero.")
            continue
        if not 1 <= numero <= UPPER_BOUND:
            print("INVALID! Fuera de rango.")
        elif numero in guesses:
            print("INVALID! Ya lo dijiste.")
        else:
            guesses.append(numero)
            return numero == target

def play(target):
    intentos = []
    acierto = False
    while not acierto and len(intentos) < MAX_GUESSES:
        print(f"Te quedan {MAX_GUESSES - len(intentos)} intentos.")
        acierto = guess(target, intentos)
        if intentos[-1] > target:
            print("Demasiado alto: HIGH!")
        elif intentos[-1] < target:
            print("Demasiado bajo: LOW!")
    if acierto:
        print(f"WIN! El secreto era {target} y usaste {len(intentos)} intentos.")
    else:
        print(f"LOSE! El secreto era {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Adivina el número secreto entre 1 y {UPPER_BOUND}.")
    input("Pulsa Intro para empezar...")
    seguir = "s"
    while seguir == "s":
        play(random.randint(1, UPPER_BOUND))
        seguir = input("¿Otra partida? (s/n) ").lower()

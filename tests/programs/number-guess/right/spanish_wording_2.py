import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    try:
        numero = int(input("¿Cuál es tu número? "))
    except ValueError:
        print("INVALID! Eso no es un entero.")
        return False
    if numero in guesses or not (1 <= numero <= UPPER_BOUND):
        print("INVALID! Repetido o fuera de rango.")
        return False
    guesses.append(numero)
    return numero == target


def play(target):
    intentos = []
    for turno in range(1, MAX_GUESSES + 1):
        print(f"Te quedan {MAX_GUESSES + 1 - turno} intentos.")
        while len(intentos) < turno:
            acierto = guess(target, intentos)
        if acierto:
            print(f"WIN! El número era {target} y usaste {turno} intentos.")
            return
        print("Demasiado alto: HIGH!" if intentos[-1] > target else "Demasiado bajo: LOW!")
    print(f"LOSE! El número era {target}.")


if __name__ == '__main__':
    print(f"Adivina el número secreto entre 1 y {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))

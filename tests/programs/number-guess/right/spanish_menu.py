import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            numero = int(input("Escribe tu número: "))
            if numero in guesses:
                print("INVALID! Ya lo dijiste")
            elif 1 <= numero <= UPPER_BOUND:
                guesses.append(numero)
                return numero == target
            else:
                print("INVALID! Fuera de rango")
        except ValueError:
            print("INVALID! Eso no es un número")

def play(target):
    lista = []
    for vez in range(1, MAX_GUESSES + 1):
        print("Te quedan", MAX_GUESSES - vez + 1, "intentos")
        if guess(target, lista):
            print("You WIN! El número secreto era", target, "y usaste", vez, "intentos.")
            return
        elif lista[-1] > target:
            print("Muy alto - too HIGH!")
        else:
            print("Muy bajo - too LOW!")
    print("You LOSE! El número secreto era", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    opcion = ""
    while opcion != "1":
        print("1) Jugar\n2) Reglas\n3) Salir")
        opcion = input("Elige una opción: ")
        if opcion == "2":
            print("Tienes", MAX_GUESSES, "intentos")
        if opcion == "3":
            sys.exit()
    print("Adivina el número secreto del 1 al", UPPER_BOUND)
    secreto = random.randint(1, UPPER_BOUND)
    play(secreto)

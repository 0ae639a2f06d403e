"""La computadora adivina el número del jugador."""

INTENTOS = 7


def mostrar_reglas():
    print("Piensa un número del 1 al 100. Tengo 7 intentos para adivinarlo.")
    input("Pulsa Enter para empezar...")


def pedir_pista(numero):
    """Pregunta hasta recibir una respuesta válida."""
    while True:
        pista = input(f"¿Es el {numero}? ¿Tu número es mayor, menor o igual? ").strip().lower()
        if pista in ("mayor", "menor", "igual"):
            return pista
        print("No entiendo. Escribe mayor, menor o igual.")


def main():
    mostrar_reglas()
    minimo, maximo = 1, 100
    for intento in range(1, INTENTOS + 1):
        if minimo > maximo:
            print("Tus respuestas no pueden ser todas ciertas.")
            return
        numero = (minimo + maximo) // 2
        pista = pedir_pista(numero)
        if pista == "igual":
            print(f"¡Adiviné! Gané en {intento} intentos.")
            return
        if pista == "mayor":
            minimo = numero + 1
        else:
            maximo = numero - 1
    print("Se me acabaron los intentos. ¡Tú ganas!")


if __name__ == "__main__":
    main()

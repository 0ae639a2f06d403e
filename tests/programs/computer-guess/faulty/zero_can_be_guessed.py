# fault: range: the lower bound starts at 0, so 0 is guessed after a run of too high replies
def presentar():
    print("Piensa en un número entre 1 y 100.")


def leer(numero):
    letra = ""
    while letra not in ("a", "b", "c"):
        letra = input(f"¿Es {numero}? (a) muy alto, (b) muy bajo, (c) correcto: ")
    return letra


def main():
    presentar()
    menor, mayor = 0, 100
    while menor <= mayor:
        numero = (menor + mayor) // 2
        letra = leer(numero)
        if letra == "c":
            return print("¡Gané!")
        menor, mayor = (menor, numero - 1) if letra == "a" else (numero + 1, mayor)
    print("¡Ganaste tú!")


main()

def preguntar(texto, opciones):
    respuesta = input(texto).strip().lower()
    if respuesta not in opciones:
        print("No te entiendo.")
        return preguntar(texto, opciones)
    return respuesta


def saludar():
    nombre = input("¿Cómo te llamas? ")
    print(f"Hola, {nombre}. Piensa un número del 1 al 100.")


def main():
    saludar()
    minimo, maximo = 1, 100
    for intento in range(1, 8):
        if minimo > maximo:  # no queda ningún número
            print("Tus respuestas se contradicen.")
            break
        numero = (minimo + maximo) // 2
        if preguntar(f"¿Es el {numero}? (s/n) ", ("s", "n")) == "s":
            print(f"¡Lo adiviné en {intento} intentos!")
            break
        if preguntar("¿Tu número es mayor o menor? (mayor/menor) ", ("mayor", "menor")) == "mayor":
            minimo = numero + 1
        else:
            maximo = numero - 1
    else:
        print("Me rindo. ¡Tú ganas!")


main()

def saludar():
    nombre = input("¿Cómo te llamas? ")
    print("Hola", nombre, "piensa un número del 1 al 100")

def preguntar(intento):
    r = input("¿Tu número es MAYOR, MENOR o IGUAL a " + str(intento) + "? ").lower()
    while r != "mayor" and r != "menor" and r != "igual":
        r = input("No entiendo, repite: ").lower()
    return r

def main():
    saludar()
    seguir = "s"
    while seguir == "s":
        minimo = 1
        maximo = 100
        vidas = 7
        r = ""
        while vidas > 0 and minimo <= maximo and r != "igual":
            intento = (minimo + maximo) // 2
            print("Vidas:", vidas)
            r = preguntar(intento)
            if r == "mayor":
                minimo = intento + 1
            if r == "menor":
                maximo = intento - 1
            vidas -= 1
        # fin de la partida
        if r == "igual":
            print("¡Lo adiviné! Gané yo")
        else:
            print("Me rindo, ganaste tú")
        seguir = input("¿Jugamos otra? (s/n) ")
main()

# fault: validation: an unexpected reply repeats the question but uses up one of the seven guesses
def menu():
    print("2) troppo basso   1) troppo alto   3) giusto")
def meta(a, b):
    return (a + b) // 2
def main():
    print("Pensa a un numero da 1 a 100")
    a = 1
    b = 100
    for tentativo in range(7):
        numero = meta(a, b)
        print("Io dico", numero)
        menu()
        scelta = input("Scelta: ")
        if scelta == "3":
            print("Ho indovinato! Ho vinto io")
            return
        elif scelta == "1":
            b = numero - 1
        elif scelta == "2":
            a = numero + 1
        else:
            print("Scelta non valida")
        if a > b:
            break
    print("Hai vinto tu!")
main()

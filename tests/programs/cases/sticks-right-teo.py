from random import randint

def computer_move(sticks):
    resto = sticks % 4
    if resto > 0:
        return resto
    return 1

def chiedi(massimo):
    while True:
        try:
            quanti = int(input("Quanti ne prendi? "))
            if 1 <= quanti <= massimo:
                return quanti
        except ValueError:
            pass
        print("INVALID: riprova.")

def partita():
    mucchio = randint(10, 30)
    while True:
        print("Sticks left:", mucchio)
        mucchio -= chiedi(min(3, mucchio))
        if mucchio == 0:
            return "You WIN, complimenti!"
        input("Tocca a me. Premi Invio...")
        presi = computer_move(mucchio)
        print("I take", presi)
        mucchio -= presi
        if mucchio == 0:
            return "I WIN, mi dispiace!"

if __name__ == "__main__":
    print(partita())
    while input("Ancora una? (s/n) ") == "s":
        print(partita())

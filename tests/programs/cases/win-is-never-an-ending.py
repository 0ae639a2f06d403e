bottom, top = 1, 100
print("Pensa un numero da 1 a 100. Scrivi 'a' se vado alto, 'b' se vado basso, 'g' se indovino.")
while True:
    numero = (bottom + top) // 2
    risposta = input(f"Provo {numero}: ")
    if risposta == "a":
        top = numero - 1
    elif risposta == "b":
        bottom = numero + 1
    else:
        print("Ho vinto!")

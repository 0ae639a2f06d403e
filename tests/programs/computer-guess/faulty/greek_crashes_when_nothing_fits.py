# fault: lose: contradictory answers before the seventh miss empty the list and the program crashes
def odigies():
    print("Σκέψου έναν αριθμό από το 1 ως το 100")
def rota(guess):
    while True:
        print("Μήπως είναι το", guess, ";")
        a = input("π = πιο πάνω, κ = πιο κάτω, σ = σωστό: ")
        if a in ["π", "κ", "σ"]:
            return a
def main():
    odigies()
    lista = list(range(1, 101))
    for i in range(7):
        mesi = len(lista) // 2
        guess = lista[mesi]
        a = rota(guess)
        if a == "σ":
            print("Το βρήκα! Κέρδισα")
            return
        if a == "π":
            lista = lista[mesi + 1:]
        else:
            lista = lista[:mesi]
    print("Κέρδισες!")
main()

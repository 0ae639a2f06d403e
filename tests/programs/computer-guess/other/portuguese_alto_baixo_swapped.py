# fault: directions: "a" is offered for a guess that is too high but raises the next guess, and "b" lowers it
def regras():
    print("Pense em um número de 1 a 100")
def ler(palpite):
    r = ""
    while r not in ("a", "b", "c"):
        r = input(f"Meu palpite é {palpite}. Foi muito (A)lto, muito (B)aixo ou (C)orreto? ").lower()
    return r
def main():
    regras()
    menor = 1
    maior = 100
    chances = 7
    while chances > 0 and menor <= maior:
        palpite = (menor + maior) // 2
        print("Chances:", chances)
        r = ler(palpite)
        if r == "c":
            print("Acertei! Eu venci")
            return
        elif r == "a":
            menor = palpite + 1
        else:
            maior = palpite - 1
        chances -= 1
    print("Você venceu!")
main()

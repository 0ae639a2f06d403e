# fault: range: the upper bound starts at 101, so a player who keeps going up is offered 101
def sor(soru, a, b):
    cevap = input(soru).lower()
    while cevap != a and cevap != b:
        cevap = input("Hatalı giriş. " + soru).lower()
    return cevap
def giris():
    print("1 ile 100 arasında bir sayı tut")
def main():
    giris()
    alt = 1
    ust = 101
    hak = 7
    while hak > 0 and alt <= ust:
        tahmin = (alt + ust) // 2
        if sor("Sayın " + str(tahmin) + " mi? Kalan hak " + str(hak) + " (E/H) ", "e", "h") == "e":
            print("Bildim! Ben kazandım")
            return
        if sor("Senin sayın daha (B)üyük mü daha (K)üçük mü? ", "b", "k") == "b":
            alt = tahmin + 1
        else:
            ust = tahmin - 1
        hak -= 1
    print("Sen kazandın")
main()

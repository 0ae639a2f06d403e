def pravila():
    print("Загадайте число от 1 до 100.")
    print("Пишите «больше», если ваше число больше, «меньше», если меньше, и «да», если я угадал.")

def otvet():
    while True:
        s = input(">>> ").strip().lower()
        if s in ["больше", "меньше", "да"]:
            return s
        print("Не понял")

def main():
    pravila()
    levo = 1
    pravo = 100
    k = 0
    while k < 7 and levo <= pravo:
        k += 1
        chislo = (levo + pravo) // 2
        print("Попытка", k, "- это", chislo, "? Осталось", 7 - k)
        s = otvet()
        if s == "да":
            print("Ура, я угадал!")
            exit()
        elif s == "больше":
            levo = chislo + 1
        else:
            pravo = chislo - 1
    print("Сдаюсь. Вы победили!")
main()

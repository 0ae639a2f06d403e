def read_code():
    while (code := input("0 — угадал, 1 — моё число меньше, 2 — моё число больше: ").strip()) not in {"0", "1", "2"}:
        print("Введите 0, 1 или 2.")
    return int(code)


def show_guess(number, left):
    print(f"Осталось попыток: {left}. Это {number}?")


def main():
    print("Загадайте число от 1 до 100.")
    below, above = 0, 101  # границы не включаются
    for left in range(7, 0, -1):
        number = (below + above) // 2
        show_guess(number, left)
        code = read_code()
        if code == 0:
            print("Ура, я угадал!")
            return
        if code == 1:
            above = number
        else:
            below = number
        if above - below < 2:
            break
    print("Вы победили!")


main()

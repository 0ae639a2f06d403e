def begin():
    print("Have a number from 1 to 100 in your head.")

def answer_for(n):
    a = input(f"Is it {n}? c for correct, h for too high, l for too low: ")
    if a not in ("c", "h", "l"):
        a = input("Sorry? c for correct, h for too high, l for too low: ")
    return a

def main():
    begin()
    least, most = 1, 100
    won = False
    for go in range(7):
        n = (least + most) // 2
        a = answer_for(n)
        if a == "c":
            won = True
            break
        if a == "l":
            least = n + 1
        else:
            most = n - 1
        if least > most:
            break
    print("Grand, I win!" if won else "Fair play, you win!")

main()

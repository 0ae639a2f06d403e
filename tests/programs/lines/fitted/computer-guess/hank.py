def howdy():
    print("Think of a number, 1 through 100.")

def get_call(num):
    call = input("Is it {}? H = too high, L = too low, Y = yes: ".format(num)).upper()
    while call not in ("H", "L", "Y"):
        call = input("Come again? H, L or Y: ").upper()
    return call

def main():
    howdy()
    for shot in range(7):
        low, high = 1, 100
        num = (low + high) // 2
        call = get_call(num)
        if call == "Y":
            print("Gotcha! I win.")
            return
        elif call == "H":
            high = num - 1
        else:
            low = num + 1
        if low > high:
            break
    print("You win, partner.")

main()

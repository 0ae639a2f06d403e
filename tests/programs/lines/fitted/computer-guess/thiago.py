def header():
    print("-" * 30)
    print("Think of a number, 1 to 100")
    print("-" * 30)

def get_key():
    while True:
        key = input("too high = h / too low = l / correct = c: ")
        if key == "h" or "l" or "c":
            return key
        print("invalid option")

def main():
    header()
    mn = 1
    mx = 100
    i = 0
    while i < 7:
        kick = int((mn + mx) / 2)
        print("My try:", kick)
        key = get_key()
        if key == "c":
            print("I win!!!")
            return
        elif key == "h":
            mx = kick - 1
        else:
            mn = kick + 1
        if mn > mx:
            break
        i += 1
    print("You win!!!")

if __name__ == "__main__":
    main()

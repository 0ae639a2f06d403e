def prompt(n):
    ok = False
    while not ok:
        print("I choose " + str(n) + ".")
        key = input("[h] too high  [l] too low  [c] correct: ")
        ok = key == "h" or key == "l" or key == "c"
        if not ok:
            print("Unknown key.")
    return key

def celebrate(rounds):
    print("I win! That took me " + rounds + " guesses.")

def concede():
    print("I have failed. You win!")

def main():
    print("Think of a number from 1 to 100.")
    bounds = [1, 100]
    rounds = 0
    while True:
        n = sum(bounds) // 2
        key = prompt(n)
        rounds += 1
        if key == "c":
            celebrate(rounds)
            break
        if key == "h":
            bounds[1] = n - 1
        else:
            bounds[0] = n + 1
        if rounds == 7 or bounds[0] > bounds[1]:
            concede()
            break

if __name__ == "__main__":
    main()

def display(n):
    print("The computer guesses", n)

def option():
    while True:
        o = input("1 = too high, 2 = too low, 3 = correct: ")
        if o.isdigit() and 1 <= int(o) <= 3:
            return int(o)
        print("Invalid option")

def main():
    print("Think of a number from 1 to 100")
    mini = 1
    maxi = 100
    k = 7
    while k > 0 and mini <= maxi:
        n = (mini + maxi) // 2
        display(n)
        o = option()
        if o == 1:
            maxi = n
        elif o == 2:
            mini = n + 1
        else:
            print("The computer wins!")
            return
        k -= 1
    print("You win!")

main()

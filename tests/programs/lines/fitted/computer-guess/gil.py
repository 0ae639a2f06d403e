def opening():
    print("Pick a number from 1 to 100. Don't tell me!")

def get_choice(g):
    print("My guess:", g)
    c = input("1 = too high, 2 = too low, 3 = correct: ")
    if c in ["1", "2", "3"]:
        return int(c)
    print("Not an option.")
    return get_choice(g)

def main():
    opening()
    mini = 1
    maxi = 100
    left = 7
    while left > 0 and mini <= maxi:
        g = (mini + maxi) // 2
        c = get_choice(g)
        if c == 1:
            maxi = g
        elif c == 2:
            mini = g + 1
        else:
            print("Yay, I win!")
            return
        left -= 1
    print("OK, you win.")

main()

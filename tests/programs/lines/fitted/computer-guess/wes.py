def hello():
    print("Think of a number, 1 to 100. Don't tell me.")

def check(num):
    print("I think it's", num)
    key = input("(h) too high, (l) too low, (c) correct: ")
    while key not in "hlc":
        key = input("Huh? (h) too high, (l) too low, (c) correct: ")
    return key

def main():
    hello()
    bounds = [1, 100]
    for _ in range(7):
        num = sum(bounds) // 2
        key = check(num)
        if key == "c":
            print("Knew it. I win!")
            break
        elif key == "h":
            bounds[1] = num - 1
        else:
            bounds[0] = num + 1
        if bounds[0] > bounds[1]:
            print("That's impossible, so you win.")
            break
    else:
        print("You win!")

main()

def instructions():
    print("Think of a number from 1 to 100. I work in binary!")
    print("Type ^ if your number is above mine, v if it is below mine, x if they are the same")

def arrow(guess, n):
    while True:
        a = input("#" + str(n) + " -> " + str(guess) + " [^ v x] ")
        if a == "^" or a == "v" or a == "x":
            return a

def main():
    instructions()
    base = 0
    n = 0
    for step in [64, 32, 16, 8, 4, 2, 1]:
        guess = base + step
        if guess > 100:
            continue  # too big, dont bother
        n = n + 1
        a = arrow(guess, n)
        if a == "x":
            print("Bingo! I got your number.")
            return
        if a == "^":
            base = guess
    print("You outsmarted me, you win.")
main()

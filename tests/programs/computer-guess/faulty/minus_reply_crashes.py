# fault: directions: the reply "-" crashes on a misspelt variable instead of moving the guess down
def rules():
    print("Think of a number from 1 to 100")
    print("+ means yours is bigger, - means yours is smaller, = means I got it")
def sign(guess):
    s = input("[" + str(guess) + "] ")
    while s not in ["+", "-", "="]:
        s = input("+ - or = ")
    return s
def main():
    rules()
    start = 1
    stop = 100
    for i in range(7):
        guess = (start + stop) // 2
        s = sign(guess)
        if s == "=":
            print("I got it!")
            return
        elif s == "+":
            start = guess + 1
        else:
            stop = gues - 1
        if start > stop:
            break
    print("You win")
main()

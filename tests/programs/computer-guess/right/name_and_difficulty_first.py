def setup():
    name = input("Whats your name? ")
    level = input("Difficulty: 1 = polite computer, 2 = rude computer: ")
    while level != "1" and level != "2":
        level = input("1 or 2: ")
    ready = input("Got a number from 1 to 100 in your head? (y/n) ")
    while ready != "y":
        ready = input("Ok take your time. Now? (y/n) ")
    return name, level

def comment(level):
    if level == "1":
        print("Thank you kindly.")
    else:
        print("Ugh whatever.")

def main():
    name, level = setup()
    mini = 1
    maxi = 100
    used = 0
    while used != 7 and mini <= maxi:
        guess = (mini + maxi + 1) // 2
        a = input(name + ", is it " + str(guess) + "? (y/n) ")
        if a == "y":
            print("Sorry " + name + ", you lose!")
            return
        elif a == "n":
            b = input("Was my guess too (b)ig or too (s)mall? ")
            while b != "b" and b != "s":
                b = input("b or s " + name + ": ")
            if b == "b":
                maxi = guess - 1
            else:
                mini = guess + 1
            used += 1
            comment(level)
    print(name + " wins!")
main()

# fault: directions: "higher" makes the next guess lower, and "lower" makes it higher
def start():
    print("Hi", input("Name? "), "think of a number from 1 to 100")
def hint(n):
    print("I think its", n)
    h = input("Is your number higher or lower? (or type yes if I got it) ")
    return h if h in ["higher", "lower", "yes"] else hint(n)
def main():
    start()
    a = 1
    b = 100
    for t in range(7):
        n = (a + b) // 2
        h = hint(n)
        if h == "yes":
            print("Woohoo I got it")
            return
        elif h == "higher":
            b = n - 1
        else:
            a = n + 1
        if a > b:
            break
    print("you win")
main()

# fault: win: after "bingo" it says that it won but never leaves the loop, and asks again
def party():
    print("*** I GOT IT, I WIN ***")
def halfway(a, b):
    return (a + b) // 2
def main():
    print("Think of a number from 1 to 100")
    a = 1
    b = 100
    misses = 0
    done = False
    while not done:
        guess = halfway(a, b)
        word = input("I think " + str(guess) + ". Is yours higher, lower, or bingo? ")
        if word == "bingo":
            party()
            done == True
        elif word == "higher":
            a = guess + 1
            misses += 1
        elif word == "lower":
            b = guess - 1
            misses += 1
        if misses == 7 or a > b:
            print("You win")
            done = True
main()

# fault: binary-search-bound: the top limit is exclusive but starts at 100, so 100 is never guessed
def opening():
    input("Think of a number from 1 to 100 and press Enter ")
def sign(m):
    while True:
        s = input(f"{m}? (+ if yours is higher, - if yours is lower, = if correct) ")
        if s in ["+", "-", "="]:
            return s
def main():
    opening()
    under = 0
    over = 100
    turns = 7
    while turns and over - under > 1:
        m = (under + over) // 2
        s = sign(m)
        if s == "=":
            print("I got it!")
            return
        if s == "+":
            under = m
        else:
            over = m
        turns -= 1
    print("You win!")
main()

def intro():
    print("Let x be your number, 1 <= x <= 100")
    print("Fill in the blank with < or > or = so it is true")

def blank(guess):
    sign = input("x __ " + str(guess) + "   ").strip()
    if sign in ("<", ">", "="):
        return sign
    print("thats not one of the signs")
    return blank(guess)

def main():
    intro()
    possible = list(range(1, 101))
    steps = 0
    while steps < 7:
        if possible == []:
            print("Contradiction! No such x exists.")
            return
        guess = possible[len(possible) // 2]
        sign = blank(guess)
        steps += 1
        # keep the ones that still work
        if sign == "=":
            print("Solved it, x =", guess)
            return
        if sign == "<":
            possible = [x for x in possible if x < guess]
        if sign == ">":
            possible = [x for x in possible if x > guess]
    print("I could not solve it in 7 steps, you win")
main()

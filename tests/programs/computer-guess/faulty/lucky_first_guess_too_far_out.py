# fault: binary-search-bound: it always opens with 35, which leaves 65 numbers above, so two secrets need an eighth guess
def pick(low, high, turn):
    if turn == 1:
        return 35   # my lucky number
    return (low + high) // 2
def score(me, you):
    print("Me", me, "- You", you)
def main():
    me = 0
    you = 0
    while True:
        print("Think of a number from 1 to 100")
        low = 1
        high = 100
        turn = 1
        a = ""
        while turn < 8 and low <= high and a != "same":
            guess = pick(low, high, turn)
            a = input("Is yours more, less or the same as " + str(guess) + "? (more/less/same) ")
            if a == "more":
                low = guess + 1
                turn += 1
            if a == "less":
                high = guess - 1
                turn += 1
        if a == "same":
            print("I win")
            me += 1
        else:
            print("You win")
            you += 1
        score(me, you)
        if input("Go again? yes/no ") != "yes":
            break
main()

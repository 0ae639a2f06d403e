def presentation():
    print("Think of a number between 1 and 100.")

def response(n):
    while True:
        print("I try", n)
        r = input("Type h if my guess is too low, l if my guess is too high, c if correct: ")
        if r in ("h", "l", "c"):
            return r

def main():
    presentation()
    limits = {"min": 1, "max": 100}
    n_try = 0
    while n_try < 7 and limits["min"] <= limits["max"]:
        n = (limits["min"] + limits["max"]) // 2
        r = response(n)
        n_try += 1
        if r == "h":
            limits["max"] = n - 1
        elif r == "l":
            limits["min"] = n + 1
        else:
            print("Guessed! I win.")
            return
    print("You win.")

main()

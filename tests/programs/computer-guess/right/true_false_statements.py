def true_or_false(statement):
    t = input("True or false: " + statement + " (t/f) ").upper()
    while t not in ("T", "F", "TRUE", "FALSE"):
        t = input("Only t or f: ").upper()
    return t[0] == "T"

def grade(mistakes):
    print("Mistakes so far:", mistakes, "of 7")

def main():
    print("POP QUIZ. Think of a number from 1 to 100")
    least = 1
    most = 100
    mistakes = 0
    while mistakes < 7 and least <= most:
        guess = (least + most) // 2
        if true_or_false("your number is " + str(guess)):
            print("I got it right, A+ for me")
            return
        mistakes += 1
        grade(mistakes)
        if mistakes < 7:
            if true_or_false(str(guess) + " is more than your number"):
                most = guess - 1
            else:
                least = guess + 1
    print("I flunked. You win")
main()

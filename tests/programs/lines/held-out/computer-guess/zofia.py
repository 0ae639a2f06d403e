# Zofia - computer guesses my number

def rules():
    print("Think of a number 1-100 and I will guess it.")
    print("Answer H if my guess is too high, L if it is too low, C if it is correct.")

def read_answer(guess):
    answer = input("Is it " + str(guess) + "? (H/L/C) ").upper()
    if answer not in ["H", "L", "C"]:
        print("Only H, L or C please.")
        answer = input("Is it " + str(guess) + "? (H/L/C) ").upper()
    return answer

def main():
    rules()
    minimum = 1
    maximum = 100
    left = 7
    while left > 0 and minimum <= maximum:
        guess = int((minimum + maximum) / 2)
        answer = read_answer(guess)
        if answer == "C":
            print("Yes! I got it right.")
            break
        elif answer == "H":
            maximum = guess - 1
        else:
            minimum = guess + 1
        left -= 1
    else:
        print("You win, I give up.")

main()

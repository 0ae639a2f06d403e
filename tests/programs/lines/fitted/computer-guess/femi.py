def compute(low, high):
    return (low + high) / 2

def put(guess):
    print("Is your number", guess, "?")

def take():
    while True:
        t = input("Enter correct, high (too high) or low (too low): ")
        if t in ["correct", "high", "low"]:
            return t
        print("I don't understand.")

def main():
    print("Think of a number from 1 to 100.")
    low, high = 1, 100
    for trial in range(7):
        if high < low:
            break
        guess = compute(low, high)
        put(guess)
        t = take()
        if t == "correct":
            print("I win!")
            return
        low, high = (low, guess - 1) if t == "high" else (guess + 1, high)
    print("You win!")

main()

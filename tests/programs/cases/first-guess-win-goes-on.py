def opening():
    print("Pick a secret number from 1 to 100 and don't tell me.")

def either(question, one, two):
    got = input(question)
    while got != one and got != two:
        print("Type", one, "or", two)
        got = input(question)
    return got == one

def main():
    opening()
    low = 1
    high = 100
    n = 0
    found = False
    while not found and n < 7 and low <= high:
        guess = (low + high) // 2
        n += 1
        if either(f"Is it {guess}? (y/n) ", "y", "n"):
            if n == 1:
                print("First try! I win!")
            else:
                print("I win! That took", n, "guesses.")
                found = True
        elif either("Too high or too low? (h/l) ", "h", "l"):
            high = guess - 1
        else:
            low = guess + 1
    if not found:
        print("You win!")

if __name__ == '__main__':
    main()

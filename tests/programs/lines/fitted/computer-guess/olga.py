def ask(question, options):
    reply = input(question).lower()
    while reply not in options:
        reply = input("Please try again. " + question).lower()
    return reply

def welcome():
    print("Think of a number from 1 to 100.")

def main():
    welcome()
    low, high = 1, 100
    for turn in range(7):
        guess = (low + high) // 2
        if ask(f"Is it {guess}? (y/n) ", ["y", "n"]) == "y":
            print("I win!")
            return
        if ask("Was my guess too high or too low? (h/l) ", ["h", "l"]) == "h":
            low = guess + 1
        else:
            high = guess - 1
        if low > high:
            break
    print("You win!")

main()

def instructions():
    print("Think of a number from 1 to 100.")

def ask(question, choices):
    answer = input(question)
    while answer.lower() not in choices:
        answer = input("Please try again. " + question)
    return answer

def main():
    instructions()
    low = 1
    high = 100
    count = 0
    while count < 7 and low <= high:
        guess = (low + high) // 2
        count += 1
        answer = ask(f"Is it {guess}? (y/n) ", ["y", "n"])
        if answer == "y" or "Y":
            print("I win!")
            return
        if ask("Too high or too low? (h/l) ", ["h", "l"]).lower() == "h":
            high = guess - 1
        else:
            low = guess + 1
    print("You win!")

main()

def narrow(low, high, guess, reply):
    if reply == "h":
        return low, guess - 1
    return guess + 1, high

def prompt(guess):
    while True:
        reply = input(f"How about {guess}? h = too high, l = too low, c = correct: ")
        if reply in {"h", "l", "c"}:
            return reply
        print("Invalid answer.")

def greet():
    print("Hold a number from 1 to 100 in mind.")

def main():
    greet()
    low, high = 1, 100
    for round_no in range(7):
        guess = low + (high - low) // 2
        reply = prompt(guess)
        if reply == "c":
            print("I win!")
            return
        narrow(low, high, guess, reply)
        if high < low:
            break
    print("You win!")

main()

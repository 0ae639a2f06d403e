MAX_GUESSES = 7

def hello():
    print("Hello! Think of a number from 1 to 100.")

def check(guess):
    prompt = "Is it " + str(guess) + "? y = yes, h = too high, l = too low: "
    letter = input(prompt)
    while letter != "y" and letter != "h" and letter != "l":
        letter = input(prompt)
    return letter

def main():
    hello()
    start = 1
    stop = 100
    for number in range(1, MAX_GUESSES):
        guess = (start + stop) // 2
        letter = check(guess)
        if letter == "y":
            print("I win!")
            return
        elif letter == "h":
            stop = guess - 1
        else:
            start = guess + 1
        if start > stop:
            break
    print("I'm out of guesses. You win!")

main()

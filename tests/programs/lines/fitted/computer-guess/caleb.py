import random

def choose(low, high):
    return random.randint(low, high)

def title():
    print("Guessing game! Think of a number from 1 to 100.")

def read(guess):
    while True:
        result = input(f"My guess: {guess}. Too high (h), too low (l) or correct (c)? ")
        if result in ["h", "l", "c"]:
            return result

def main():
    title()
    low, high = 1, 100
    outcome = "You win!"
    for n in range(7):
        if low <= high:
            guess = choose(low, high)
            result = read(guess)
            if result == "c":
                outcome = "I got it, I win!"
                break
            if result == "h":
                high = guess - 1
            else:
                low = guess + 1
    print(outcome)

main()

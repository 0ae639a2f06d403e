"""Computer guessing game - Wren"""

def intro():
    print("Choose a secret number from 1 to 100. I get 7 guesses.")

def middle(smallest, biggest):
    return (smallest + biggest) // 2

def check(number):
    options = ["high", "low", "correct"]
    word = ""
    while word not in options:
        word = input(f"Is {number} too high, too low or correct? (high/low/correct) ").strip().lower()
        if word not in options:
            print("Please type one of the three words.")
    return word

def main():
    intro()
    smallest = 1
    biggest = 100
    guesses_used = 0
    found = False
    while not found and guesses_used < 7:
        number = middle(smallest, biggest)
        word = check(number)
        guesses_used += 1
        # narrow the search
        if word == "high":
            biggest = number - 1
        elif word == "low":
            smallest = number + 1
        else:
            found = True
    if found:
        print("Hooray, I guessed it!")
    else:
        print("You win, well played.")

if __name__ == "__main__":
    main()

# Paloma's number finder

def start_message():
    print("Imagine a number from 1 to 100. I will find it!")

def get_clue(guess):
    print(f"I guess {guess}.")
    while True:
        clue = input("Is your number higher or lower? Type higher, lower, or yes if I got it: ")
        clue = clue.strip().lower()
        if clue in ["higher", "lower", "yes"]:
            return clue
        print("That's not one of the options.")

def main():
    start_message()
    least = 1
    most = 100
    guesses_left = 7
    while guesses_left > 0 and least <= most:
        guess = (least + most) // 2
        clue = get_clue(guess)
        guesses_left -= 1
        if clue == "yes":
            print("I win, I found your number!")
            return
        elif clue == "higher":
            most = guess - 1
        else:
            least = guess + 1
    print("You win, I couldn't find it.")

main()

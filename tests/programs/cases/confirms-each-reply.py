import sys

def finish(message):
    print(message)
    sys.exit()

def choose(prompt, letters):
    while True:
        letter = input(prompt).strip().upper()
        if letter in letters:
            return letter
        print("Please use one of:", " ".join(letters))

def get_answer(guess):
    while True:
        letter = choose(f"My guess is {guess}. [H] too high, [L] too low, [C] correct: ", ["H", "L", "C"])
        if letter == "C":
            return letter
        if choose("Are you sure? [Y/N] ", ["Y", "N"]) == "Y":
            return letter

def main():
    print("Think of a number from 1 to 100.")
    bounds = [1, 100]
    for turn in range(7):
        guess = sum(bounds) // 2
        letter = get_answer(guess)
        if letter == "C":
            finish("I guessed your number. I win!")
        elif letter == "H":
            bounds[1] = guess - 1
        else:
            bounds[0] = guess + 1
        if bounds[0] > bounds[1]:
            finish("No number fits all that, so you win!")
    finish("No guesses left. You win!")

if __name__ == "__main__":
    main()

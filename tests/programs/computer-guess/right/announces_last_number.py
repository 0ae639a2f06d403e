"""When only one number is left there is no point asking, so I just say it."""


def instructions():
    print("Think of a number from 1 to 100. I need 7 guesses at most.")


def feedback_for(guess):
    while True:
        letter = input(f"Is it {guess}? (c)orrect, too (h)igh, too (l)ow: ").lower()
        if letter in ("c", "h", "l"):
            return letter
        print("Just c, h or l please.")


def main():
    instructions()
    low = 1
    high = 100
    # halving leaves at most one number after six misses
    while low < high:
        guess = (low + high) // 2
        letter = feedback_for(guess)
        if letter == "c":
            print("Great, I win!")
            return
        if letter == "h":
            high = guess - 1
        else:
            low = guess + 1
    if low == high:
        print(f"Then your number must be {low}. I win!")
    else:
        print("No number fits those answers. You win.")


if __name__ == "__main__":
    main()

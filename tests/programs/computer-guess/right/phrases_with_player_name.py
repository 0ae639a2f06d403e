# Author: Priya
# The computer tries to work out the user's number.

ANSWERS = ["too high", "too low", "correct"]


def greet(name):
    print("Nice to meet you, " + name + "!")
    print("Think of a number from 1 to 100 and keep it in your head.")


def get_answer(name, guess):
    # keeps going until we get one of the phrases in ANSWERS
    while True:
        text = input(name + ", is it " + str(guess) + "? Say 'too high', 'too low' or 'correct': ")
        text = " ".join(text.lower().split())
        if text in ANSWERS:
            return text
        print("Sorry, I didn't understand that.")


def main():
    name = input("What is your name? ").strip() or "Friend"
    greet(name)
    minimum = 1
    maximum = 100
    misses = 0
    found = False
    while not found and misses < 7 and minimum <= maximum:
        guess = (minimum + maximum) // 2
        answer = get_answer(name, guess)
        if answer == "correct":
            found = True
        elif answer == "too high":
            maximum = guess - 1
            misses += 1
        else:
            minimum = guess + 1
            misses += 1

    if found:
        print("Hooray, I guessed it, " + name + "!")
    else:
        print("Congratulations " + name + ", you win!")


if __name__ == "__main__":
    main()

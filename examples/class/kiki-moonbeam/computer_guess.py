from random import randint


def greeting():
    print("Think of a number between 1 and 100, and let me guess.")


def get_feedback(guess):
    feedback = ""
    while feedback not in ("h", "l", "c"):
        feedback = input(f"Is {guess} too high (H), too low (L), or correct (C)? ").lower()
    return feedback


def main():
    greeting()
    low = 1
    high = 100
    lives = 7
    while lives > 0 and low <= high:
        guess = randint(low, high)
        feedback = get_feedback(guess)
        if feedback == "c":
            print(f"Yay! I guessed your number, {guess}, correctly!")
            return
        if feedback == "h":
            high = guess - 1
        else:
            low = guess + 1
        lives -= 1
    print("You win! I couldn't get it.")


main()

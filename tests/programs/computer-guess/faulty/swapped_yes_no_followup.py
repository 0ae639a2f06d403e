# fault: directions: yes to "is your number less than" sends the guesses up
def agrees(question):
    while True:
        reply = input(question + " (y/n) ").lower()
        if reply in ("y", "n"):
            return reply == "y"


def tell(text):
    print(">>", text)


def search(low, high):
    if low > high:
        return False
    guess = (low + high) // 2
    if agrees(f"Did you pick {guess}?"):
        return True
    if agrees(f"Is your number less than {guess}?"):
        return search(guess + 1, high)
    return search(low, guess - 1)


def main():
    tell("Pick a number between 1 and 100.")
    tell("I guessed it!" if search(1, 100) else "I give up, you win!")


main()

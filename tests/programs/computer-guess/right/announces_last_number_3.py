def get_feedback(guess):
    print("My guess is", guess)
    while True:
        letter = input("Enter h if that is too high, l if too low, c if correct: ")
        if letter in ("h", "l", "c"):
            return letter


def reveal(number):
    print(f"Only 1 possibility remains, so your number must be {number}. I win!")


def main():
    print("Think of a number from 1 to 100.")
    low, high = 1, 100
    while low < high:  # with two left, a lie can empty the range
        guess = (low + high) // 2
        letter = get_feedback(guess)
        if letter == "c":
            print("Got it. I win!")
            return
        if letter == "h":
            high = guess - 1
        else:
            low = guess + 1
    if low == high:
        reveal(low)
    else:
        print("Those answers can't all be true.")


main()

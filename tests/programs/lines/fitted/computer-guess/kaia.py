def start_message():
    print("Think of a number from 1 to 100!")

def get_feedback(guess):
    options = ["high", "low", "c"]
    feedback = input(f"Is it {guess}? Type c if correct, high if too high, low if too low: ")
    while feedback not in options:
        feedback = input("Please type c, high or low: ")
    return feedback

def main():
    start_message()
    low, high = 1, 100
    found = False
    for turn in range(7):
        guess = (low + high) // 2
        feedback = get_feedback(guess)
        if feedback == "c":
            found == True
            break
        elif feedback == "high":
            high = guess - 1
        else:
            low = guess + 1
        if low > high:
            break
    if found:
        print("I guessed it! I win!")
    else:
        print("I couldn't get it. You win!")

main()

# Freya M
# Computer guesses a number using binary search

def start_message():
    print("Think of a number from 1 to 100 and don't tell me!")

def is_correct(guess):
    answer = input(f"Is your number {guess}? (y/n): ")
    while answer != "y" and answer != "n":
        answer = input(f"Please type y or n. Is your number {guess}? (y/n): ")
    return answer == "y"

def is_too_high():
    answer = input("Was I too high or too low? (h/l): ")
    while answer not in "hl":
        answer = input("Please type h or l. Was I too high or too low? (h/l): ")
    return answer == "h"

def main():
    start_message()
    lowest = 1
    highest = 100
    guess_count = 0
    while guess_count < 7:
        guess = (lowest + highest) // 2
        guess_count += 1
        if is_correct(guess):
            print("Yay, I got it! Guesses used:", guess_count)
            return
        if is_too_high():
            highest = guess - 1
        else:
            lowest = guess + 1
        if lowest > highest:
            break
    print("I'm stumped. You win!")

main()

# The computer guesses the player's number

def show_intro():
    print("Think of a number from 1 to 100. I get 7 guesses.")

def ask(question, first, second):
    # repeat until one of the two letters is typed
    answer = input(question).strip().lower()
    while answer != first and answer != second:
        print("Please type", first, "or", second)
        answer = input(question).strip().lower()
    return answer

def main():
    show_intro()
    low = 1
    high = 100
    for turn in range(7):
        if low > high:
            break
        guess = (low + high) // 2
        if ask(f"Is it {guess}? (y/n) ", "y", "n") == "y":
            print("I got it! I win!")
            return
        if ask("Was my guess too high or too low? (h/l) ", "h", "l") == "l":
            high = guess - 1
        else:
            low = guess + 1
    print("I give up. You win!")

main()

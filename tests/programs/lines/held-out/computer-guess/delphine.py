def greet():
    print("Bonjour! Please think of a number from 1 to 100.")

def next_guess(low, high):
    # always take the middle
    return (low + high) // 2

def main():
    greet()
    low = 1
    high = 100
    turns = 0
    while turns < 7 and low <= high:
        guess = next_guess(low, high)
        print("I think it is", guess)
        verdict = input("Type 'too high', 'too low' or 'correct': ").lower()
        turns = turns + 1
        if verdict == "correct":
            print("I knew it! I win.")
            return
        elif verdict == "too high":
            high = guess - 1
        elif verdict == "too low":
            low = guess + 1
        else:
            print("That is not one of the answers, try again.")
    print("Bravo, you win!")

main()

def greeting():
    print("Please think of a number from 1 to 100.")

def ask_about(number):
    while True:
        kotae = input(f"Is it {number}? (y = yes, h = too high, l = too low) ")
        if kotae in ["y", "h", "l"]:
            return kotae
        print("Please answer again.")

def main():
    greeting()
    lower, upper = 1, 100
    guess_count = 0
    while guess_count < 7 and lower <= upper:
        number = (lower + upper) // 2
        guess_count += 1
        kotae = ask_about(number)
        if kotae == "y":
            print("I did it! I win.")
            return
        if kotae == "l":
            lower = number + 1
        else:
            upper = number - 1
    print(f"I missed {guesses} times. You win!")

if __name__ == "__main__":
    main()

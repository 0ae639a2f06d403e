TOTAL = 7


def greet():
    print("Please think of a number from 1 to 100.")


def yes_or_no(prompt):
    reply = input(prompt).lower()
    while reply not in ("y", "n"):
        print("Please answer with y or n.")
        reply = input(prompt).lower()
    return reply == "y"


def main():
    greet()
    low_end = 1
    high_end = 100
    made = 0
    while made < TOTAL:
        estimate = (low_end + high_end) // 2
        made += 1
        if yes_or_no(f"Is your number {estimate}? (y/n) "):
            print(f"I win! It took me {made} guesses.")
            return
        way = input("Was my guess too high or too low? (h/l) ").lower()
        if way == "h":
            high_end = estimate - 1
        else:
            low_end = estimate + 1
        if low_end > high_end:
            print("There are no numbers left.")
            break
    print("You win this time.")


if __name__ == '__main__':
    main()

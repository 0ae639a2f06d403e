import time


def think():
    print("Thinking", end="")
    for _ in range(3):
        time.sleep(0.3)
        print(".", end="")
    print()


def answer(prompt, choices):
    text = input(prompt)
    return text if text in choices else answer(prompt, choices)


def main():
    print("Please think of a number from 1 to 100.")
    small, big = 1, 100
    for turn in range(7):
        input("Press Enter when you're ready for my guess.")
        think()
        guess = (small + big) // 2
        if answer(f"I think it's {guess}. Am I right? (y/n) ", ("y", "n")) == "y":
            print("Yay, I did it! Thanks for playing.")
            break
        if answer("Was I too high or too low? (high/low) ", ("high", "low")) == "high":
            big = guess - 1
        else:
            small = guess + 1
        if small > big:  # always so after a seventh miss
            print("I'm all out of numbers, so you win! Thanks for playing.")
            break


main()

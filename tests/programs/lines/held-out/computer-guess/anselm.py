import time

def banner():
    print("*" * 30)
    print("Think of a number from 1 to 100")
    print("*" * 30)

def yes_or_no(question):
    # True for yes, False for no
    while True:
        reply = input(question + " (y/n) ").strip().lower()
        if reply == "y":
            return True
        if reply == "n":
            return False
        print("Just y or n, please.")

def main():
    banner()
    floor = 0
    ceiling = 100
    misses = 0
    while misses < 7 and floor <= ceiling:
        guess = (floor + ceiling) // 2
        time.sleep(0.3)
        if yes_or_no(f"Is your number {guess}?"):
            print("Excellent, I win!")
            return
        misses += 1
        if yes_or_no("Was my guess too high?"):
            ceiling = guess - 1
        else:
            floor = guess + 1
    print("You have beaten me. You win!")

if __name__ == "__main__":
    main()

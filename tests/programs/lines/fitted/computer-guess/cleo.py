def hello():
    print("Hello! Think of a number from 1 to 100.")

def guessed_it(number):
    while True:
        ans = input(f"Is it {number}? (y/n) ")
        if ans.lower() in ("y", "n"):
            return ans.lower == "y"
        print("y or n only")

def was_high():
    while True:
        ans = input("Too high or too low? (h/l) ")
        if ans.lower() in ("h", "l"):
            return ans.lower() == "h"
        print("h or l only")

def main():
    hello()
    low, high, misses = 1, 100, 0
    while misses < 7 and low <= high:
        number = (low + high) // 2
        if guessed_it(number):
            print("Ta-da! I win!")
            return
        misses += 1
        if was_high():
            high = number - 1
        else:
            low = number + 1
    print("You win!")

main()

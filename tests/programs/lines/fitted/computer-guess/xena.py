def instructions():
    print("Think of a number from 1 to 100.")

def celebrate():
    print("I guessed your number! I win.")

def main():
    instructions()
    low = 1
    high = 100
    turns = 0
    while turns < 7 and low <= high:
        guess = (low + high) // 2
        right = ""
        while right != "yes" and right != "no":
            right = input(f"Is it {guess}? (yes/no) ")
        if right == "yes":
            celebrate()
            return
        way = ""
        while way != "high" and way != "low":
            way = input("Was my guess too high or too low? (high/low) ")
        if way == "high":
            high = guess - 1
        else:
            low = guess + 1
        turns += 1
    print("You win!")

main()

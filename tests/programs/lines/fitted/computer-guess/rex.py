def greeting():
    print("Think of a number from 1 to 100.")

def steer(guess):
    print(f"I guess {guess}.")
    while True:
        way = input("Type up if your number is higher, down if it is lower, ok if I am right: ")
        if way == "up" or way == "down" or way == "ok":
            return way
        print("Unknown word.")

def main():
    greeting()
    lower = 1
    upper = 100
    made = 0
    while made < 7 and lower <= upper:
        guess = lower + upper // 2
        made += 1
        way = steer(guess)
        if way == "ok":
            print("I win!")
            return
        if way == "up":
            lower = guess + 1
        else:
            upper = guess - 1
    print("You win!")

main()

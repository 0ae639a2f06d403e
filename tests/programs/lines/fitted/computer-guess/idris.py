MAX_TRIES = 7

def rules():
    print("Think of a number from 1 to 100.")
    print("Tell me how each guess went.")

def respond():
    valid = ["y", "h", "l"]
    r = input("Enter y (correct), h (too high) or l (too low) > ")
    while r not in valid:
        print("Invalid response.")
        r = input("Enter y (correct), h (too high) or l (too low) > ")
    return r

def main():
    rules()
    left = 1
    right = 100
    for t in range(1, MAX_TRIES):
        if left > right:
            print("Those answers cannot all be true.")
            break
        mid = left + (right - left) // 2
        print("Guess #%d: %d" % (t, mid))
        r = respond()
        if r == "y":
            print("I win!")
            return
        elif r == "h":
            right = mid - 1
        elif r == "l":
            left = mid + 1
    print("You win!")

if __name__ == '__main__':
    main()
